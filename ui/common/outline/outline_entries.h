#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "ui/common/document/selection.h"
#include "ui/common/theme/icons.h"

#include <array>

// What an outline lists of a blueprint.

namespace cyano::ui {

/// The sections that a DefinitionId has only in an outline. A file's name there is its path.
inline const QString filesSection = QStringLiteral("files");
inline const QString nodesSection = QStringLiteral("node_templates");

struct OutlineEntry
{
    DefinitionId id;
    /// Only where it is not the id's name.
    QString title;
    /// The type of a node or an input.
    QString type;
    /// Of a node or a node type.
    QStringList hierarchy;
    /// The file that it is written in.
    QString path;

    const QString &text() const { return title.isEmpty() ? id.name : title; }
    theme::Glyph glyph() const;
    bool operator==(const OutlineEntry &) const = default;
};

enum class OutlinePart { Files, Nodes, Inputs, Outputs, Capabilities, Types };
inline constexpr int outlinePartCount = 6;
using OutlineEntries = std::array<QList<OutlineEntry>, outlinePartCount>;

/// In the order of OutlinePart. The types are the blueprint's own, and then those that its nodes have.
OutlineEntries outlineOf(const dsl::Blueprint &blueprint);

/// Where its name is written, or the start of a file. Invalid if the blueprint has no such thing.
SourceRange placeOf(const dsl::Blueprint &blueprint, const DefinitionId &id);

} // namespace cyano::ui
