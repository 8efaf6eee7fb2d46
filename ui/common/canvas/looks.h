#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/layout.h"
#include "ui/common/canvas/change_marks.h"
#include "ui/common/canvas/run_status.h"
#include "ui/common/theme/icons.h"

// All that an item needs in order to paint itself. An item is touched only when its look differs.

namespace cyano::ui {

struct Problems
{
    int errors = 0;
    int warnings = 0;
    QStringList messages;

    bool isEmpty() const { return messages.isEmpty(); }
    Role role() const { return errors > 0 ? Role::Failed : Role::Warning; }
    bool operator==(const Problems &) const = default;
};

struct NodeLook
{
    QSizeF size;
    QString name;
    QString type;
    QString icon;
    Role role = Role::SecondaryText;
    QString shortType;
    /// "×2", or empty for a single instance.
    QString count;
    int depth = 0;
    int descendants = 0;
    bool collapsed = false;
    bool collapsible = false;
    /// The file that holds it, unless that is the main one.
    QString importedFrom;
    /// That file is a library's, or built in.
    bool isReadOnly = false;
    Problems problems;
    /// The selection has nothing to do with it. It turns grey rather than pale, and so can still be read.
    bool dimmed = false;
    /// Whether the ring of the selection lies around it.
    bool ringed = false;
    ChangeMark mark = ChangeMark::None;
    /// In its mark's colour.
    bool outlined = false;
    /// As in layout::Box.
    QString component;
    int childNodes = -1;
    bool showsChild = false;
    QString foldTitle;
    /// What a fold holds: the names of a few nodes, or how many there are of each type.
    QStringList contents;

    bool isFold() const { return !foldTitle.isEmpty(); }
    QString label() const
    {
        return isFold() ? foldTitle : component.isEmpty() ? name : name.mid(component.size() + 1);
    }
    bool isOpen() const { return descendants > 0 && !collapsed; }
    /// Whether its chevron would show more: its contents, or else its child.
    bool isFolded() const { return collapsed || (childNodes >= 0 && !showsChild); }
    /// How many nodes that would be, or empty.
    QString foldedCount() const;
    /// Whether it is a node of one of the blueprint's own files, so that it can be edited.
    bool isOwn() const { return !isReadOnly && component.isEmpty() && !isFold(); }
    bool operator==(const NodeLook &) const = default;
};

struct WireLook
{
    enum class Line { Solid, Dashed, Dotted };

    layout::Route route;
    QString type;
    QString target;
    Line line = Line::Solid;
    /// Whether that end meets a trunk rather than a node.
    bool startsOnTrunk = false;
    bool endsOnTrunk = false;
    /// It is drawn only while there is a reason to.
    bool isImplied = false;
    Problems problems;
    ChangeMark mark = ChangeMark::None;
    QRectF markRect;
    /// Empty where there is no room, or a node's own mark says it.
    QString markWord;

    bool operator==(const WireLook &) const = default;
};

struct GroupLook
{
    QString name;
    QList<QRectF> parts;
    QList<QPointF> tags;
    /// Empty unless it is a scaling group.
    QString count;
};

struct Looks
{
    /// In the order of the layout's boxes, wires and groups.
    std::vector<NodeLook> nodes;
    std::vector<WireLook> wires;
    std::vector<GroupLook> groups;
};

/// Only a design shows problems, and marks for collapsing.
Looks looksOf(const dsl::Blueprint &blueprint, const layout::Layout &layout, bool designing,
              const ChangeMarks &marks = {});

/// Where the fault behind a node's badge is written, errors before warnings.
SourceRange firstProblemOf(const dsl::Blueprint &blueprint, const layout::Layout &layout,
                           const QString &node);

/// A node of this type as it will look once added.
NodeLook lookOfNewNode(const QString &type, const theme::Glyph &glyph);

/// "to port" for `cloudify.relationships.openstack.server_connected_to_port`.
QString relationshipLabel(const QString &type);

theme::Glyph glyphOf(RunState state);

} // namespace cyano::ui
