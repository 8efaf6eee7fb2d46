#pragma once

#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/reporter.h"

#include <QMap>

namespace cyano::dsl {

/// What the passes of one compilation share.
struct Context
{
    Context(const SourceFilePtr &main, ImportResolver &resolver, const CompileOptions &options);

    Blueprint blueprint;
    Reporter reporter;
    ImportResolver &resolver;
    /// The top-level sections of all files, merged, with namespaces applied.
    Value sections;
    /// By address, the version of each added plugin that hides a built-in one; and of each to pass over.
    QMap<QString, QString> hidingPlugins;
    QMap<QString, QString> passedOverPlugins;

    // What is already reported, so that nothing that merely follows from it is reported too.

    /// An import failed, and may have held types and plugins.
    bool typesMayBeMissing = false;
    /// The same for nodes, inputs and groups, which a plugin does not bring.
    bool templatesMayBeMissing = false;
    /// Types with an unknown ancestor, and so with unknown properties.
    QSet<QString> incompleteTypes;
    /// Names that are defined, but in the wrong place.
    QSet<QString> misplacedNames;
    /// Faults that have one cause however often they show.
    bool isFirst(const QString &cause);

    bool isBuiltIn(const SourceRange &range) const;
    /// Whether warnings are of use there: the user can do nothing about a plugin's file.
    bool isOwn(const SourceRange &range) const;
    /// For what Cloudify refuses. Dell's parser is not public, so in its dialects this is only a warning.
    Severity severityOfUnknown() const;
    /// Reports a feature that the main file's version lacks.
    void requireVersion(DslVersion since, const QString &feature, const SourceRange &range);

private:
    QSet<QString> m_causes;
};

} // namespace cyano::dsl
