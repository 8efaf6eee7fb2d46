#pragma once

#include "core/blueprint/yaml/document.h"

#include <concepts>

namespace cyano::yaml {

/// Something to write into a document: data, which takes on the habits of the place it goes to, or YAML
/// text, which keeps its own spelling and comments. Maps and lists may hold both.
struct Fragment
{
    enum class Kind { Scalar, List, Map, Text };

    Fragment() = default;
    Fragment(const Value &data);
    template <std::convertible_to<Value> T>
    Fragment(const T &data) : Fragment(Value(data))
    {
    }

    static Fragment map();
    static Fragment list();
    static Fragment alias(const QString &anchor);
    /// A mapping that starts with `<<: *anchor`.
    static Fragment merging(const QString &anchor);
    /// Fails unless the text is one YAML value. It may use the document's anchors.
    static Result<Fragment> parse(const QString &text, const Document &document);
    /// A node as it is written, less its own anchor.
    static Fragment copyOf(const Document &document, const Node &node);

    /// This map with one more entry.
    Fragment with(const QString &name, Fragment entry) const;
    /// This collection, to be written on one line.
    Fragment inFlow() const;

    Kind kind = Kind::Scalar;
    /// What it means. Null for an alias, and for a collection that was put together from fragments.
    Value value;
    std::vector<Fragment> children;
    /// Its key, if it is in a map.
    QString key;
    bool keyIsString = true;
    /// Lines to write above its key or dash, each with its `#`.
    QStringList comments;
    QString anchor;
    bool isFlow = false;

    /// Of text: as if it stood at the left margin, with LF endings.
    QString text;
    /// Whether that text is a block mapping or list.
    bool isBlock = false;
    /// What to write in its place between brackets.
    QString flowText;
};

} // namespace cyano::yaml
