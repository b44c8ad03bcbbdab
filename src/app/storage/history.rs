//! Undo and redo over whole states.

const STEPS_KEPT: usize = 500;

pub(super) struct History<T> {
    states: Vec<T>,
    present: usize,
    /// Names the run of edits that made the present state, such as typing in one box.
    run: Option<&'static str>,
}

impl<T> History<T> {
    pub(super) fn new(state: T) -> Self {
        Self { states: vec![state], present: 0, run: None }
    }

    /// Some states, the oldest first, and the place of the present one.
    pub(super) fn of(states: Vec<T>, present: usize) -> Option<Self> {
        (present < states.len()).then_some(Self { states, present, run: None })
    }

    /// The states within so many steps of the present one, and its place among them.
    pub(super) fn near(&self, steps: usize) -> (&[T], usize) {
        let first = self.present.saturating_sub(steps);
        (&self.states[first..self.states.len().min(self.present + steps + 1)], self.present - first)
    }

    pub(super) fn present(&self) -> &T {
        &self.states[self.present]
    }

    /// Adds a step, or extends the last one if both belong to the same run.
    pub(super) fn record(&mut self, state: T, run: Option<&'static str>) {
        let extends = run.is_some() && run == self.run;
        self.states.truncate(self.present + usize::from(!extends));
        if self.states.len() > STEPS_KEPT {
            self.states.remove(0);
        }
        self.present = self.states.len();
        self.states.push(state);
        self.run = run;
    }

    /// Changes the present state without making a step.
    pub(super) fn amend(&mut self, state: T) {
        self.states[self.present] = state;
    }

    pub(super) fn can_step(&self, direction: isize) -> bool {
        self.present.wrapping_add_signed(direction) < self.states.len()
    }

    /// Goes back (-1) or forward (1), and says whether it could.
    pub(super) fn step(&mut self, direction: isize) -> bool {
        let possible = self.can_step(direction);
        if possible {
            self.present = self.present.wrapping_add_signed(direction);
            self.run = None;
        }
        possible
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn undo_all(history: &mut History<usize>) -> Vec<usize> {
        std::iter::from_fn(|| history.step(-1).then(|| *history.present())).collect()
    }

    #[test]
    fn a_run_is_one_step_and_an_edit_drops_what_was_undone() {
        let mut history = History::new(0);
        for (state, run) in [(1, None), (2, Some("typing")), (3, Some("typing")), (4, None)] {
            history.record(state, run);
        }
        assert_eq!(undo_all(&mut history), [3, 1, 0]);
        assert!(history.step(1));
        history.record(5, Some("typing"));
        assert!(!history.can_step(1));
        assert_eq!(undo_all(&mut history), [1, 0]);
    }

    #[test]
    fn only_the_oldest_steps_are_forgotten() {
        let mut history = History::new(0);
        (1..=STEPS_KEPT + 7).for_each(|state| history.record(state, None));
        assert_eq!(undo_all(&mut history), (7..STEPS_KEPT + 7).rev().collect::<Vec<_>>());
    }
}
