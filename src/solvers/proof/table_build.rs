//! Hands out the work of getting a proof's tables into memory.

use std::collections::VecDeque;

use super::Task;

/// Roughly the time of each pass, in the parts of which all but the first are split.
const PASS_TIMES: [u32; 4] = [4, 1, 2, 4];
const PARTS: u8 = 16;

/// The tasks come in rounds, and each round waits for the last.
pub struct TableBuild {
    rounds: VecDeque<Vec<Task>>,
    running: usize,
    done: u32,
    total: u32,
}

impl TableBuild {
    /// With shared memory, every worker helps. Without, one prepares first, so that the others can
    /// load what it has stored.
    pub fn new(is_shared: bool) -> Self {
        let first = if is_shared { Task::Load } else { Task::Prepare };
        Self { rounds: VecDeque::from([vec![first]]), running: 0, done: 0, total: 0 }
    }

    /// The pass and the part of each [`Task::Build`] of a table, a pass at a time.
    pub(crate) fn passes() -> impl Iterator<Item = impl Iterator<Item = (u8, u8)>> {
        (0..PASS_TIMES.len() as u8).map(|pass| (0..Self::parts(pass)).map(move |part| (pass, part)))
    }

    pub(crate) fn parts(pass: u8) -> u8 {
        if pass == 0 { 1 } else { PARTS }
    }

    pub(crate) fn time(pass: u8) -> u32 {
        PASS_TIMES[usize::from(pass)]
    }

    pub fn add_missing(&mut self, table: u8) {
        for pass in Self::passes() {
            let tasks = Vec::from_iter(pass.map(|(pass, part)| Task::Build { table, pass, part }));
            self.total += tasks.iter().map(|&task| weight(task)).sum::<u32>();
            self.rounds.push_back(tasks);
        }
        self.rounds.push_back(vec![Task::Keep { table }]);
    }

    /// Something to do, unless all is done or must wait for other workers.
    pub fn next_task(&mut self) -> Option<Task> {
        let task = self.rounds.front_mut()?.pop()?;
        self.running += 1;
        Some(task)
    }

    pub fn finish(&mut self, task: Task) {
        (self.running, self.done) = (self.running - 1, self.done + weight(task));
        if self.running == 0 && self.rounds.front().is_some_and(Vec::is_empty) {
            self.rounds.pop_front();
        }
    }

    pub fn is_finished(&self) -> bool {
        self.rounds.is_empty()
    }

    /// How much has been built, from 0 to 1, if anything is missing.
    pub fn fraction(&self) -> Option<f32> {
        (self.total > 0).then(|| self.done as f32 / self.total as f32)
    }
}

/// A second table is the small one, behind a first that is many times larger.
fn weight(task: Task) -> u32 {
    match task {
        Task::Build { table, pass, .. } => TableBuild::time(pass) * if table == 0 { 10 } else { 1 },
        _ => 0,
    }
}
