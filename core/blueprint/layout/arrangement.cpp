#include "core/blueprint/layout/arrangement.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/yaml/document.h"

#include <QFileInfo>

namespace cyano::layout {

namespace {

constexpr int formatVersion = 1;

using Placements = QMap<QString, Placement>;

void rename(Placements &placements, const QString &from, const QString &to)
{
    if (placements.contains(from))
        placements.insert(to, placements.take(from));
    for (Placement &placement : placements) {
        if (placement.container == from)
            placement.container = to;
    }
}

// A JSON string is also a YAML string, whatever it holds.
QByteArray quoted(const QString &name)
{
    return toJson(Value(name));
}

// One line for each node, so that two people's moves merge.
QByteArray section(const QByteArray &key, const Placements &placements)
{
    QByteArray text = placements.isEmpty() ? QByteArray() : key + ":\n";
    for (auto it = placements.begin(); it != placements.end(); ++it) {
        text += "  " + quoted(it.key()) + ": { x: " + QByteArray::number(it->position.x())
                + ", y: " + QByteArray::number(it->position.y());
        if (!it->container.isEmpty())
            text += ", in: " + quoted(it->container);
        text += " }\n";
    }
    return text;
}

bool isCoordinate(const Value &value)
{
    return value.isInteger() && value.toInteger() >= -maxCoordinate && value.toInteger() <= maxCoordinate;
}

Failure<QString> damaged(const SourceRange &range, const QString &reason)
{
    return fail(Tr::tr("%1, line %2: %3").arg(range.path(), QString::number(range.start().line), reason));
}

Result<Placements> readPlacements(const Value &section)
{
    if (!section.isNull() && !section.isMap())
        return damaged(section.range(), Tr::tr("Expected a mapping from nodes to positions."));
    Placements placements;
    for (const Entry &entry : section.map()) {
        const Value &x = entry.value["x"];
        const Value &y = entry.value["y"];
        if (!isCoordinate(x) || !isCoordinate(y)) {
            return damaged(entry.keyRange,
                           Tr::tr("x and y must be whole numbers from -%1 to %1.").arg(maxCoordinate));
        }
        placements.insert(entry.name,
                          {entry.value["in"].string(), QPoint(int(x.toInteger()), int(y.toInteger()))});
    }
    return placements;
}

} // namespace

Arrangement Arrangement::withNodeRenamed(const QString &from, const QString &to) const
{
    Arrangement result = *this;
    rename(result.placed, from, to);
    rename(result.kept, from, to);
    if (result.collapsed.remove(from))
        result.collapsed.insert(to);
    return result;
}

QByteArray Arrangement::toBytes() const
{
    QByteArray text = "# Where Cyanotype draws this blueprint's nodes. Deployments do not depend on it.\n"
                      "version: "
                      + QByteArray::number(formatVersion) + '\n' + section("placed", placed)
                      + section("kept", kept);
    QStringList names = collapsed.values();
    names.sort();
    if (!names.isEmpty())
        text += "collapsed:\n";
    for (const QString &name : std::as_const(names))
        text += "  - " + quoted(name) + '\n';
    return text;
}

QString sidecarPath(const QString &blueprintPath)
{
    return blueprintPath + ".layout";
}

Result<Arrangement> readSidecar(const QString &blueprintPath)
{
    const QString path = sidecarPath(blueprintPath);
    if (!QFileInfo::exists(path))
        return Arrangement();
    const auto file = SourceFile::read(path);
    if (!file)
        return file.failure();
    const yaml::DocumentPtr document = yaml::Document::parse(*file);
    for (const Diagnostic &diagnostic : document->diagnostics()) {
        if (diagnostic.severity == Severity::Error)
            return damaged(diagnostic.range, diagnostic.summary);
    }

    const Value root = document->value();
    const qint64 version = root["version"].toInteger();
    if (version < 1)
        return fail(Tr::tr("%1 is not a layout file: it has no version.").arg(path));
    if (version > formatVersion)
        return fail(Tr::tr("%1 was written by a newer version of Cyanotype. Upgrade to use it.").arg(path));

    const auto placed = readPlacements(root["placed"]);
    const auto kept = readPlacements(root["kept"]);
    if (!placed || !kept)
        return placed ? kept.failure() : placed.failure();
    Arrangement arrangement{*placed, *kept};
    for (const Value &name : root["collapsed"].list())
        arrangement.collapsed.insert(name.toPythonString());
    return arrangement;
}

} // namespace cyano::layout
