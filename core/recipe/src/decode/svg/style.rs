//! The properties that an element is given by its attributes, the style sheets and its `style`.

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, Declaration, DeclarationTokenizer, PseudoClass, StyleSheet};

/// The text of each style sheet.
pub(super) fn sheets(document: &Document<'_>) -> Vec<String> {
    let sheets = document
        .descendants()
        .filter(|node| node.has_tag_name("style"));
    let text = |sheet: Node<'_, '_>| {
        let parts = sheet.children().filter(Node::is_text);
        parts.filter_map(|part| part.text()).collect()
    };
    sheets.map(text).collect()
}

/// One element's own properties.
pub(super) struct Style<'a, 'text> {
    pub(super) node: Node<'a, 'text>,
    /// What CSS declares, the weakest first.
    declared: Vec<Declaration<'a>>,
}

impl<'a, 'text> Style<'a, 'text> {
    pub(super) fn of(node: Node<'a, 'text>, sheet: &StyleSheet<'a>) -> Self {
        let rules = sheet
            .rules
            .iter()
            .filter(|rule| rule.selector.matches(&Element(node)));
        let inline = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
        let mut declared: Vec<_> = rules
            .flat_map(|rule| &rule.declarations)
            .copied()
            .chain(inline)
            .collect();
        declared.sort_by_key(|declaration| declaration.important);
        Self { node, declared }
    }

    /// A property's value, from CSS or else from the attribute of that name.
    pub(super) fn get(&self, name: &str) -> Option<&'a str> {
        let value = self.css(name).or_else(|| self.node.attribute(name));
        value.map(str::trim).filter(|&value| value != "inherit")
    }

    /// A property's value, if CSS gives it.
    pub(super) fn css(&self, name: &str) -> Option<&'a str> {
        let strongest = self.declared.iter().rfind(|declared| declared.name == name);
        strongest.map(|declared| declared.value)
    }

    /// A length in user units. A share of the view or of the font is not known here.
    pub(super) fn length(&self, name: &str) -> Option<f32> {
        use svgtypes::LengthUnit::{Cm, In, Mm, None as Plain, Pc, Pt, Px};
        let length: svgtypes::Length = self.get(name)?.parse().ok()?;
        let unit = match length.unit {
            Plain | Px => 1.0,
            In => 96.0,
            Cm => 96.0 / 2.54,
            Mm => 96.0 / 25.4,
            Pt => 96.0 / 72.0,
            Pc => 16.0,
            _ => return None,
        };
        Some((length.number * unit) as f32)
    }
}

struct Element<'a, 'text>(Node<'a, 'text>);

impl simplecss::Element for Element<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.0
            .attribute(name)
            .is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
