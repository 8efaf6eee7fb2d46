#pragma once

#include "core/blueprint/edit/edits.h"
#include "core/blueprint/library/import_chain.h"

namespace cyano::migration {

/// The target that replaces the OpenStack plugin's version 2 names. Every other is a version of the language.
inline const QString openStackTarget = QStringLiteral("openstack_3");

/// Something that a migration does not carry over.
struct Leftover
{
    enum class Kind {
        /// The result has this error, and the original did not.
        Error,
        /// The result means something else, or lacks something.
        Loss,
        /// It is left as it is, for the author to look at.
        Task,
    };

    Kind kind = Kind::Task;
    /// In the text as it was before. It is invalid if no one place is at fault.
    SourceRange range;
    QString text;
    /// The parts of `cyano plan` that differ, each as a list of keys and indices.
    ValueList planPaths;
};

struct Migration
{
    edit::Edits edits;
    /// The gravest first.
    QList<Leftover> leftovers;

    bool has(Leftover::Kind kind) const;
};

QStringList targets();

/// Works out the edits, and compiles their result to see what would change. It writes nothing, and blocks.
/// `imports` must be what the blueprint was compiled with.
Result<Migration> migrate(const dsl::Blueprint &blueprint, const QString &target,
                          const library::ImportOptions &imports);

/// What to put above the leftovers of a kind.
QString headingOf(Leftover::Kind kind);

} // namespace cyano::migration
