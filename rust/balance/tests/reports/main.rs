//! Report pages, and the measurements behind them.

mod kit;
