//! How much memory a process takes, as Linux tells it.

use std::process::Child;

/// Waits for a process to succeed, and returns the most megabytes that it held.
pub fn peak_megabytes(mut child: Child) -> f64 {
    let (status, mut kilobytes) = (format!("/proc/{}/status", child.id()), 0.0);
    while child.try_wait().expect("a child process").is_none() {
        let text = std::fs::read_to_string(&status).unwrap_or_default();
        let peak =
            text.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        kilobytes = peak.and_then(|peak| peak.parse().ok()).unwrap_or(kilobytes);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    assert!(child.wait().is_ok_and(|status| status.success()) && kilobytes > 0.0);
    kilobytes / 1024.0
}
