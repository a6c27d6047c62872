//! A JSON schema, read once into fields, since every value of every file is held against it.

use std::collections::BTreeMap;

use serde_json::Value;

/// The rules for a type, and for the types to which it refers.
pub(super) struct Rulebook<'a> {
    pub root: Rules<'a>,
    definitions: BTreeMap<&'a str, Rules<'a>>,
}

impl<'a> Rulebook<'a> {
    pub fn new(schema: &'a Value) -> Self {
        Self { root: Rules::new(schema), definitions: by_name(&schema["$defs"]) }
    }

    /// Whether two names are variants of one enum, as `cone` and `ring` are, so that no table has both.
    pub fn are_rivals(&self, one: &str, other: &str) -> bool {
        self.definitions.values().any(|rules| {
            let has =
                |name| rules.alternatives.iter().any(|it| !it.is_tagged && it.variant_names.contains(&name));
            one != other && has(one) && has(other)
        })
    }

    pub fn referent(&self, rules: &Rules) -> Option<&Rules<'a>> {
        match rules.reference? {
            "#" => Some(&self.root),
            path => self.definitions.get(path.strip_prefix("#/$defs/")?),
        }
    }
}

pub(super) struct Rules<'a> {
    /// For the keywords that are seldom read.
    pub schema: &'a Value,
    reference: Option<&'a str>,
    pub all_of: Vec<Self>,
    /// Without `null`, which TOML cannot say.
    pub alternatives: Vec<Self>,
    /// The names by which a file picks this variant of an enum, in any of serde's taggings.
    pub variant_names: Vec<&'a str>,
    /// Whether the variant's name is in the field `kind`.
    pub is_tagged: bool,
    /// `None` allows any.
    pub types: Option<Vec<Type>>,
    /// The folder whose ids it may name.
    pub names: Option<&'a str>,
    pub choices: Vec<&'a str>,
    pub is_colour: bool,
    pub fields: BTreeMap<&'a str, Self>,
    pub other_fields: Option<Box<Self>>,
    pub required: Vec<&'a str>,
    pub first_items: Vec<Self>,
    pub items: Option<Box<Self>>,
    pub fewest_items: Option<u64>,
    pub most_items: Option<u64>,
    pub minimum: Option<f64>,
    pub maximum: Option<f64>,
}

impl<'a> Rules<'a> {
    fn new(schema: &'a Value) -> Self {
        let inner = |keyword: &str| schema[keyword].is_object().then(|| Self::new(&schema[keyword]).into());
        let alternatives = list(&schema["oneOf"]).chain(list(&schema["anyOf"]));
        let tag = &schema["properties"]["kind"]["const"];
        let lone_field = (schema["additionalProperties"] == false).then(|| &schema["required"][0]);
        let names = [&schema["const"], tag].into_iter().chain(list(&schema["enum"])).chain(lone_field);
        let types = list(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str);
        Self {
            schema,
            reference: schema["$ref"].as_str(),
            all_of: list(&schema["allOf"]).map(Self::new).collect(),
            alternatives: alternatives.filter(|option| option["type"] != "null").map(Self::new).collect(),
            variant_names: names.filter_map(Value::as_str).collect(),
            is_tagged: tag.is_string(),
            types: schema.get("type").map(|_| types.filter_map(Type::named).collect()),
            names: schema["x-names"].as_str(),
            choices: list(&schema["enum"]).filter_map(Value::as_str).collect(),
            is_colour: schema["format"] == "color",
            fields: by_name(&schema["properties"]),
            other_fields: inner("additionalProperties"),
            required: list(&schema["required"]).filter_map(Value::as_str).collect(),
            first_items: list(&schema["prefixItems"]).map(Self::new).collect(),
            items: inner("items"),
            fewest_items: schema["minItems"].as_u64(),
            most_items: schema["maxItems"].as_u64(),
            minimum: schema["minimum"].as_f64(),
            maximum: schema["maximum"].as_f64(),
        }
    }

    pub fn allows_type_of(&self, value: &Value) -> bool {
        let is = |wanted: &Type| match wanted {
            Type::Table => value.is_object(),
            Type::List => value.is_array(),
            Type::Text => value.is_string(),
            Type::Whole => value.is_i64(),
            Type::Number => value.is_number(),
            Type::Flag => value.is_boolean(),
        };
        self.types.as_ref().is_none_or(|types| types.iter().any(is))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    Table,
    List,
    Text,
    Whole,
    Number,
    Flag,
}

impl Type {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "object" => Self::Table,
            "array" => Self::List,
            "string" => Self::Text,
            "integer" => Self::Whole,
            "number" => Self::Number,
            "boolean" => Self::Flag,
            _ => return None,
        })
    }
}

pub(super) fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn by_name(schemas: &Value) -> BTreeMap<&str, Rules<'_>> {
    let schemas = schemas.as_object().into_iter().flatten();
    schemas.map(|(name, schema)| (name.as_str(), Rules::new(schema))).collect()
}
