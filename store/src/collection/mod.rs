//! The format of a stored collection: a folder with a file that gives its version, and one RocksDB database.
//!
//! The [`Record`]s are what the user gave. Each [`Phrasing`] and each [`Block`] is derived from them with one
//! index, which the [`Head`] names. A key is a letter for its kind and then a name or a big-endian number.

mod block;
mod database;
mod folder;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use block::{BLOCK_SIZE, Block, Summary};
pub use database::{Reader, Writer};

/// Something that is stored under a key, in postcard's encoding.
pub trait Stored: Serialize + DeserializeOwned {
    /// What tells one from the others of its kind.
    type Name: ?Sized;
    /// The first byte of its key.
    const KIND: u8;

    /// The rest of its key.
    fn key(name: &Self::Name) -> Vec<u8>;
}

/// What holds for the whole collection.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Head {
    /// Differs between any two indexes or dictionaries that could read a text differently.
    pub fingerprint: String,
    /// How many entries there are.
    pub entries: u64,
    /// The slot of the next phrasing. No slot is given twice.
    pub next_slot: u64,
    /// The number and the hash of each block that is not empty.
    pub blocks: BTreeMap<u64, u64>,
}

/// An entry, under its id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// Its phrasings.
    pub texts: Vec<String>,
    /// Its fields, as a JSON object.
    pub fields: String,
    /// The slot of its first phrasing. Those of the others follow.
    pub first_slot: u64,
}

/// One phrasing, under its slot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Phrasing {
    /// The id of its entry.
    pub id: String,
    /// Its text.
    pub text: String,
    /// Its vector by the encoder, as bytes and their scale.
    pub encoded: Option<(Vec<i8>, f32)>,
}

impl Record {
    /// The slots of its phrasings.
    pub fn slots(&self) -> std::ops::Range<u64> {
        self.first_slot..self.first_slot + self.texts.len() as u64
    }
}

impl Stored for Head {
    type Name = ();
    const KIND: u8 = b'h';

    fn key((): &()) -> Vec<u8> {
        vec![]
    }
}

impl Stored for Record {
    type Name = str;
    const KIND: u8 = b'e';

    fn key(id: &str) -> Vec<u8> {
        id.into()
    }
}

impl Stored for Phrasing {
    type Name = u64;
    const KIND: u8 = b'p';

    fn key(slot: &u64) -> Vec<u8> {
        slot.to_be_bytes().into()
    }
}

impl Stored for Block {
    type Name = u64;
    const KIND: u8 = b'b';

    fn key(number: &u64) -> Vec<u8> {
        number.to_be_bytes().into()
    }
}
