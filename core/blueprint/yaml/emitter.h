#pragma once

#include "core/blueprint/yaml/fragment.h"

namespace cyano::yaml {

/// How a file's author lays YAML out.
struct Habits
{
    /// How far a mapping, and a list's dashes, are indented below their key.
    int mapIndent = 2;
    int listIndent = 2;
    /// From a dash to its item.
    int itemIndent = 2;
    /// `{ a: 1 }` and `[ 1 ]`.
    bool padsBraces = true;
    bool padsBrackets = false;
    /// Off where what follows would become part of a `|` scalar.
    bool allowsLiterals = true;

    /// Each from the nearest example.
    static Habits near(const Document &document, const Node *node);
};

/// A value laid out after a `key:` or a `-` that stands at the left margin.
struct Layout
{
    /// The rest of that line, with its leading space.
    QString head;
    QStringList lines;
};

Layout layOutValue(const Fragment &value, const Habits &habits);
Layout layOutItem(const Fragment &item, const Habits &habits);
/// The lines of a fragment that stands at the left margin.
QStringList layOut(const Fragment &fragment, const Habits &habits);
/// One entry with its key, or one item with its dash.
QStringList layOutMember(const Fragment &member, bool isEntry, const Habits &habits);

/// A whole document, ending in a newline. Strings that YAML 1.1 would read as something else are quoted.
QString toYaml(const Fragment &fragment, const Habits &habits = {});
/// On one line, fit to stand between brackets.
QString toFlowYaml(const Fragment &fragment, const Habits &habits = {});
/// On one line, in the given quotes if they can hold it.
QString scalarToYaml(const Value &scalar, Node::Style quotes = Node::Style::Plain, bool inFlow = false);
QString keyToYaml(const Fragment &entry, bool inFlow);

} // namespace cyano::yaml
