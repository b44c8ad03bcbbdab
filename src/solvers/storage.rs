//! Tables in the host's storage, each with a checksum.

use crate::Context;

impl Context<'_> {
    /// The bytes stored under `key`, or else those from `build`, which are then stored.
    ///
    /// A key names one layout: change the key when the layout changes.
    pub async fn cached(&self, key: &str, build: impl Future<Output = Vec<u8>>) -> Vec<u8> {
        if let Some(bytes) = self.load(key).await {
            return bytes;
        }
        let bytes = build.await;
        self.save(key, &bytes).await;
        bytes
    }

    /// The bytes stored under `key`, unless they are missing or damaged.
    pub async fn load(&self, key: &str) -> Option<Vec<u8>> {
        let stored_checksum = self.host.load(&checksum_key(key)).await?;
        let bytes = self.host.load(key).await?;
        (stored_checksum == checksum(&bytes)).then_some(bytes)
    }

    /// Says whether the bytes were kept.
    pub async fn save(&self, key: &str, bytes: &[u8]) -> bool {
        // A separate record spares a copy of the table.
        self.host.save(key, bytes).await
            && self.host.save(&checksum_key(key), &checksum(bytes)).await
    }
}

fn checksum_key(key: &str) -> String {
    format!("{key}.checksum")
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    xxhash_rust::xxh64::xxh64(bytes, 0).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tables;
    use crate::testing::TestHost;

    #[test]
    fn a_stored_table_is_reused_until_it_is_damaged() {
        let (tables, host) = (Tables::default(), TestHost::default());
        let context = Context::new(&tables, &host);
        let cached = |built: u8| meter::finish(context.cached("table", async { vec![built; 9] }));
        assert_eq!(cached(1), [1; 9]);
        assert_eq!(cached(2), [1; 9]);
        host.storage.borrow_mut().get_mut("table").unwrap()[4] ^= 1;
        assert_eq!(cached(3), [3; 9]);
        assert_eq!(cached(4), [3; 9]);
    }
}
