#pragma once

#include "core/base/source_file.h"

#include <QStringList>

namespace cyano::edit {

/// What is being named at a position in a script.
struct ScriptPlace
{
    enum class Root { Nothing, Ctx, Inputs, Variables };

    Root root = Root::Nothing;
    /// The attributes and keys between the root and the word, such as `node`, `properties`. `*` is an item of
    /// a list.
    QStringList steps;
    bool isPython = false;
    /// In Python: whether the word is a key in quotes, and not an attribute.
    bool isKey = false;
    /// The whole word there.
    int begin = 0;
    int end = 0;
};

/// Goes by the line and a few patterns, so it works in the middle of typing. It follows Python's
/// `import … as` and plain assignments, such as `settings = ctx.node.properties`.
ScriptPlace scriptPlaceAt(const SourceFile &script, int offset);

/// A script of several lines that a blueprint's file holds as a `|` scalar.
struct InlineScript
{
    /// The node or type, and the operation's short name, as that file spells them.
    QString owner;
    QString operation;
    /// Where its first line starts.
    int begin = 0;
};

/// Nothing unless the file is YAML, and the offset is in such a script.
std::optional<InlineScript> inlineScriptAt(const SourceFile &file, int offset);

/// By its suffix.
bool isScriptName(const QString &path);

} // namespace cyano::edit
