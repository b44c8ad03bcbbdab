//! The tables that outlive a job, by name.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

/// A table that is kept as this type is passed on by [`Tables::sharer`].
pub type Shared = Arc<dyn Any + Send + Sync>;

/// Every table in memory. A name stands for one type: asking for it as another is a panic.
#[derive(Default)]
pub struct Tables {
    by_name: RefCell<HashMap<String, Rc<dyn Any>>>,
}

impl Tables {
    pub fn lookup<T: Any>(&self, name: &str) -> Option<Rc<T>> {
        self.by_name.borrow().get(name).cloned().map(typed)
    }

    /// The table of this name. `build` runs only if there is none yet.
    pub async fn obtain<T: Any>(&self, name: &str, build: impl Future<Output = T>) -> Rc<T> {
        if let Some(table) = self.lookup(name) {
            return table;
        }
        let table = Box::pin(build).await;
        // Another job may have finished the same table while this one yielded.
        self.lookup(name).unwrap_or_else(|| self.insert(name, table))
    }

    /// Keeps a table, in place of any other of that name.
    pub fn insert<T: Any>(&self, name: &str, table: T) -> Rc<T> {
        let table = Rc::new(table);
        self.by_name.borrow_mut().insert(name.to_owned(), table.clone());
        table
    }

    /// Forgets a table, and gives it back unless a job is still using it.
    pub fn remove<T: Any>(&self, name: &str) -> Option<T> {
        Rc::into_inner(typed(self.by_name.borrow_mut().remove(name)?))
    }

    /// Makes tables for another thread, which start with the [`Shared`] ones of these.
    pub fn sharer(&self) -> impl Fn() -> Self + Sync + use<> {
        let share = |(name, table): (&String, &Rc<dyn Any>)| {
            Some((name.clone(), table.downcast_ref::<Shared>()?.clone()))
        };
        let shared: Vec<_> = self.by_name.borrow().iter().filter_map(share).collect();
        move || {
            let entries = shared.iter().cloned().map(|(name, table)| (name, Rc::new(table) as _));
            Self { by_name: RefCell::new(entries.collect()) }
        }
    }
}

fn typed<T: Any>(table: Rc<dyn Any>) -> Rc<T> {
    table.downcast().expect("one type for each name")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_built_once_for_each_name_until_it_is_removed() {
        let tables = Tables::default();
        let obtain = |name, built: u8| *meter::finish(tables.obtain(name, async { built }));
        assert_eq!([obtain("a", 1), obtain("b", 2), obtain("a", 3)], [1, 2, 1]);
        assert_eq!(tables.remove("a"), Some(1_u8));
        assert_eq!([obtain("a", 4), obtain("b", 5)], [4, 2]);
    }

    #[test]
    fn another_thread_gets_only_the_shared_tables() {
        let tables = Tables::default();
        let shared = tables.insert::<Shared>("shared", Arc::new(1));
        tables.insert("own", 2);
        let other = tables.sharer()();
        assert!(Arc::ptr_eq(&other.lookup::<Shared>("shared").unwrap(), &shared));
        assert_eq!(other.lookup::<i32>("own"), None);
    }
}
