//! One adapter a solver: it fetches the tables and starts the search.
