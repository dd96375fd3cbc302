//! Chooses a proxy from the environment: that of the scheme, then `all_proxy`, then that of the other scheme.
//!
//! ureq's own choice puts `all_proxy` first and ignores the scheme of the URL, which surprises people who set several.

use std::{fmt, net::IpAddr};

use ipnet::IpNet;
use ureq::{Proxy, http::Uri};

/// A proxy, and the variable that named it. It is displayed without its credentials.
pub struct Chosen {
    pub proxy: Proxy,
    variable: String,
}

impl fmt::Display for Chosen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { proxy, variable } = self;
        let scheme = proxy.protocol().to_string().to_lowercase();
        write!(formatter, "the proxy {scheme}://{}:{} of ${variable}", proxy.host(), proxy.port())
    }
}

/// The proxy for `url`, if any. `environment` gives the value of a variable.
pub fn choose(url: &Uri, environment: impl Fn(&str) -> Option<String>) -> Result<Option<Chosen>, String> {
    let lookup = |name: &str| {
        [name.to_owned(), name.to_uppercase()].into_iter().find_map(|variable| {
            let value = environment(&variable).filter(|value| !value.trim().is_empty())?;
            Some((variable, value))
        })
    };
    let host = url.host().unwrap_or_default();
    if lookup("no_proxy").is_some_and(|(_, list)| list.split([',', ' ']).any(|entry| exempts(entry, host))) {
        return Ok(None);
    }
    // Someone who has set only `http_proxy` does not want to go round it either.
    let names: &[&str] = match url.scheme_str() {
        Some("https") => &["https_proxy", "all_proxy", "http_proxy"],
        _ => &["http_proxy", "all_proxy", "https_proxy"],
    };
    let Some((variable, value)) = names.iter().find_map(|name| lookup(name)) else {
        return Ok(None);
    };
    // Going on without the proxy would send the traffic where the user does not want it.
    match parse(value.trim()) {
        Some(proxy) => Ok(Some(Chosen { proxy, variable })),
        None => {
            Err(format!("${variable} is not a proxy such as http://HOST:PORT or socks5h://USER:PASSWORD@HOST:PORT"))
        }
    }
}

fn parse(address: &str) -> Option<Proxy> {
    let proxy = Proxy::new(address).ok()?;
    // After an unescaped `/` in the password, the user's name would pass for the host and be printed.
    let is_misread = address.contains('@') && proxy.username().is_none();
    (!is_misread).then_some(proxy)
}

/// Whether an entry of `no_proxy` covers `host`. It is `*`, a domain with its subdomains, an address or a network.
fn exempts(entry: &str, host: &str) -> bool {
    let host = host.trim_matches(['[', ']']).to_lowercase();
    if let (Ok(network), Ok(address)) = (entry.parse::<IpNet>(), host.parse::<IpAddr>()) {
        return network.contains(&address);
    }
    let domain = entry.trim_start_matches(['*', '.']).trim_matches(['[', ']']).to_lowercase();
    entry == "*" || host == domain || host.ends_with(&format!(".{domain}"))
}

#[cfg(test)]
mod tests {
    /// Describes the choice for `url`, under variables written as `name=value name=value`.
    fn choice(url: &str, variables: &str) -> String {
        let environment = |name: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
        };
        match super::choose(&url.parse().unwrap(), environment) {
            Ok(Some(chosen)) => chosen.to_string(),
            Ok(None) => "direct".into(),
            Err(message) => message,
        }
    }

    #[test]
    fn the_variable_of_the_scheme_comes_before_all_proxy() {
        let both = "all_proxy=socks5://s:1 HTTPS_PROXY=h:2 http_proxy=";
        assert_eq!(choice("https://a.example", both), "the proxy http://h:2 of $HTTPS_PROXY");
        assert_eq!(choice("http://a.example", both), "the proxy socks5://s:1 of $all_proxy");
        assert_eq!(choice("https://a.example", "http_proxy=h:2"), "the proxy http://h:2 of $http_proxy");
    }

    #[test]
    fn no_proxy_covers_domains_and_networks() {
        for (host, list, is_direct) in [
            ("dumps.a.example", "b.example,a.example", true),
            ("dumps.a.example", ".A.example", true),
            ("dumps.a.example", "*", true),
            ("data.example", "a.example,", false),
            ("10.1.2.3:8080", "10.0.0.0/8", true),
            ("11.1.2.3", "10.0.0.0/8", false),
            ("[::1]", "::1", true),
        ] {
            let chosen = choice(&format!("http://{host}"), &format!("all_proxy=h:2 no_proxy={list}"));
            assert_eq!(chosen == "direct", is_direct, "{host} in {list}");
        }
    }

    #[test]
    fn credentials_are_never_shown() {
        for address in ["socks5h://anna:secret@s:1", "ftp://anna:secret@s:1", "http://anna:12/secret@s:1"] {
            let shown = choice("http://a.example", &format!("all_proxy={address}"));
            assert!(shown.contains("$all_proxy"), "{shown}");
            assert!(!shown.contains("anna") && !shown.contains("secret"), "{shown}");
        }
    }
}
