//! The OpenAPI document, made from the types of the requests and their answers.

use schemars::generate::{SchemaGenerator, SchemaSettings};
use serde_json::{Value, json};
use wikirel::service::Request;

pub struct Document {
    schemas: SchemaGenerator,
    paths: Value,
}

impl Default for Document {
    fn default() -> Self {
        let settings =
            SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = "/components/schemas".into());
        let plain = |summary: &str| json!({"get": {"summary": summary, "responses": {"200": {"description": "OK"}}}});
        let paths =
            json!({"/health": plain("Whether the server is up."), "/metrics": plain("Metrics for Prometheus.")});
        Self { schemas: settings.into_generator(), paths }
    }
}

fn content(schema: impl serde::Serialize) -> Value {
    json!({"application/json": {"schema": schema}})
}

impl Document {
    fn operation<R: Request>(&mut self) -> Value {
        let fields = json!({"message": {"type": "string"}, "code": {"type": "string"}, "details": {"type": "object"}});
        let refusal = json!({"type": "object", "properties": fields, "required": ["message", "code", "details"]});
        json!({
            "summary": R::json_schema(&mut self.schemas).get("description"),
            "responses": {
                "200": {"description": "The answer", "content": content(self.schemas.subschema_for::<R::Answer>())},
                "default": {"description": "A refusal, with its cause", "content": content(refusal)},
            },
        })
    }

    /// Describes a request whose fields are the names in braces in its `path`.
    pub fn without_body<R: Request>(&mut self, method: &str, path: &str) {
        self.paths[path][method] = self.operation::<R>();
        let names = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let parameter = |name| json!({"name": name, "in": "path", "required": true, "schema": {"type": "string"}});
        let parameters: Vec<Value> = names.map(parameter).collect();
        if !parameters.is_empty() {
            self.paths[path][method]["parameters"] = parameters.into();
        }
    }

    pub fn with_body<R: Request>(&mut self, method: &str, path: &str) {
        self.without_body::<R>(method, path);
        self.paths[path][method]["requestBody"] =
            json!({"required": true, "content": content(self.schemas.subschema_for::<R>())});
    }

    pub fn get<R: Request>(&mut self, path: &str) {
        let schema = R::json_schema(&mut self.schemas).to_value();
        let is_required =
            |name: &String| schema["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
        let fields =
            schema["properties"].as_object().into_iter().flatten().filter(|(_, field)| field.get("items").is_none());
        self.paths[path]["get"] = self.operation::<R>();
        self.paths[path]["get"]["parameters"] = fields
            .map(|(name, field)| json!({"name": name, "in": "query", "required": is_required(name), "schema": field}))
            .collect();
    }

    pub fn finish(mut self) -> Value {
        json!({
            "openapi": "3.1.0",
            "info": {"title": "wikirel", "version": env!("CARGO_PKG_VERSION")},
            "paths": self.paths,
            "security": [{}, {"key": []}],
            "components": {"schemas": self.schemas.take_definitions(true), "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}},
        })
    }
}
