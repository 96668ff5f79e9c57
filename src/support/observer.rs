//! How an algorithm reports its steps, at no cost while nobody watches.

/// Takes an algorithm's events. Each comes as a closure, so one that is not wanted is never built.
pub(crate) trait Observer<Event> {
    fn see(&mut self, event: impl FnOnce() -> Event);
}

/// Nobody watches.
impl<Event> Observer<Event> for () {
    #[inline(always)]
    fn see(&mut self, _: impl FnOnce() -> Event) {}
}

impl<Event> Observer<Event> for Vec<Event> {
    fn see(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
