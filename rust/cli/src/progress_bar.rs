//! A long job's progress on standard error, which shows on a terminal only.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use tigen_balance::Progress;

const REFRESH: Duration = Duration::from_millis(100);

/// Does `work`, and draws its progress meanwhile.
pub fn with_bar<T>(title: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}, {eta} left");
    let bar = ProgressBar::new(0).with_message(title).with_style(style.expect("a valid template"));
    let (progress, (working, ended)) = (&Progress::default(), channel::<()>());
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                let (done, total) = progress.counts();
                bar.set_length(total);
                bar.set_position(done);
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work(progress)
    })
}
