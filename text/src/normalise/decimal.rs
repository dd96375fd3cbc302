//! Exact decimal numbers.

use std::fmt;

use super::editor::{is_digit, split_digits};

/// A number has at most this many digits on each side of its point. A longer one is an id, and stays as it is.
pub const MAX_DIGITS: usize = 18;
const BASE: u128 = 10;
const GROUP_DIGITS: usize = 3;

/// `digits` divided by ten to the power of `decimals`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decimal {
    digits: u128,
    decimals: u32,
}

impl Decimal {
    pub fn whole(digits: u128) -> Self {
        Self { digits, decimals: 0 }
    }

    /// Its value, if it was written without a point.
    pub fn as_whole(self) -> Option<u128> {
        (self.decimals == 0).then_some(self.digits)
    }

    /// The number with one more digit after its point.
    pub fn with_decimal(self, digit: u128) -> Option<Self> {
        let digits = self.digits.checked_mul(BASE)?.checked_add(digit)?;
        (self.decimals < MAX_DIGITS as u32).then_some(Self { digits, decimals: self.decimals + 1 })
    }

    pub fn times(self, factor: u128) -> Option<Self> {
        Some(Self { digits: self.digits.checked_mul(factor)?, ..self })
    }

    pub fn plus(self, other: Self) -> Option<Self> {
        let decimals = self.decimals.max(other.decimals);
        let scaled = |number: Self| number.digits.checked_mul(BASE.pow(decimals - number.decimals));
        Some(Self { digits: scaled(self)?.checked_add(scaled(other)?)?, decimals })
    }

    /// Reads digits, with commas between groups of three and a decimal point.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let (first, mut rest) = split_digits(text);
        if first.len() > MAX_DIGITS {
            return None;
        }
        let mut number = Self::whole(first.parse().ok()?);
        while let Some((group, after)) = rest.strip_prefix(',').map(split_digits)
            && first.len() <= GROUP_DIGITS
            && group.len() == GROUP_DIGITS
        {
            number = number.times(BASE.pow(GROUP_DIGITS as u32))?.plus(Self::whole(group.parse().ok()?))?;
            rest = after;
        }
        if let Some(fraction) = rest.strip_prefix('.').filter(|fraction| fraction.starts_with(is_digit)) {
            let (decimals, after) = split_digits(fraction);
            number = decimals.bytes().try_fold(number, |number, digit| number.with_decimal((digit - b'0').into()))?;
            rest = after;
        }
        Some((number, rest))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { mut digits, mut decimals } = *self;
        while decimals > 0 && digits % BASE == 0 {
            digits /= BASE;
            decimals -= 1;
        }
        if decimals == 0 {
            return write!(formatter, "{digits}");
        }
        let one = BASE.pow(decimals);
        write!(formatter, "{}.{:0width$}", digits / one, digits % one, width = decimals as usize)
    }
}
