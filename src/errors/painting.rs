//! Paintings, and the laws that positions obey.
