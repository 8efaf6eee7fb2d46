#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QPoint>
#include <QSet>

namespace cyano::layout {

inline constexpr int maxCoordinate = 200'000;

/// A node's top left corner, measured from its container's. It holds only while the node is in that
/// container.
struct Placement
{
    /// Empty for the canvas itself.
    QString container;
    QPoint position;

    bool operator==(const Placement &) const = default;
};

/// What the user has decided about the picture: the contents of a blueprint's sidecar file.
struct Arrangement
{
    /// Nodes that the user put somewhere. Layout never moves them.
    QMap<QString, Placement> placed;
    /// Other nodes that a new layout would put elsewhere than the user last saw them. They still give way.
    QMap<QString, Placement> kept;
    QSet<QString> collapsed;
    /// Raising it makes the next layout start afresh. Not saved.
    int generation = 0;

    /// Whether there is nothing to save.
    bool isEmpty() const { return placed.isEmpty() && kept.isEmpty() && collapsed.isEmpty(); }
    Arrangement withNodeRenamed(const QString &from, const QString &to) const;

    QByteArray toBytes() const;
    bool operator==(const Arrangement &) const = default;
};

/// `web.yaml` has `web.yaml.layout` beside it.
QString sidecarPath(const QString &blueprintPath);

/// Empty if the blueprint has no sidecar. A damaged or newer one is an error, and must not be overwritten.
Result<Arrangement> readSidecar(const QString &blueprintPath);

} // namespace cyano::layout
