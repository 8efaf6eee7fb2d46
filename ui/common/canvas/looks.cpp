#include "ui/common/canvas/looks.h"

#include "core/base/tr.h"
#include "core/blueprint/edit/edits.h"
#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/small_text.h"

#include <map>

namespace cyano::ui {

namespace {

QString countText(const dsl::InstanceCounts &counts)
{
    return QStringLiteral("×")
           + (counts.functions.contains("default") ? QStringLiteral("n") : QString::number(counts.initial));
}

NodeLook lookOf(const dsl::Blueprint &blueprint, const layout::Box &box)
{
    NodeLook look{box.rect.size(), box.name};
    look.depth = box.depth;
    look.descendants = box.descendants;
    look.collapsed = box.collapsed;
    look.component = box.component;
    look.childNodes = box.childNodes;
    look.showsChild = box.showsChild;
    look.foldTitle = box.foldTitle;
    const dsl::Node *node = blueprint.nodes.find(box.name);
    const theme::Glyph glyph = theme::glyphForType(node ? node->typeHierarchy : QStringList());
    look.icon = glyph.icon;
    look.role = glyph.role;
    if (!node)
        return look;
    look.type = node->type;
    look.shortType = layout::shortTypeName(node->type);
    if (node->instances.initial != 1 || node->instances.functions.contains("default"))
        look.count = countText(node->instances);
    if (box.component.isEmpty() && node->range.isValid()
        && node->range.path() != blueprint.document().file()->path()) {
        look.importedFrom = node->range.path();
        const dsl::BlueprintFile *file = blueprint.fileOf(node->range);
        look.isReadOnly = file && !edit::checkFileEditable(*file);
    }
    return look;
}

void describeFold(NodeLook &look, const QList<const dsl::Node *> &nodes)
{
    QList<std::pair<QString, QList<const dsl::Node *>>> kinds;
    for (const dsl::Node *node : nodes) {
        const QStringView kind = QStringView(node->type).mid(node->type.lastIndexOf(u'.') + 1);
        auto known = std::ranges::find_if(kinds, [&](const auto &entry) { return entry.first == kind; });
        if (known == kinds.end())
            known = kinds.insert(kinds.end(), {kind.toString(), {}});
        known->second.append(node);
    }
    std::ranges::stable_sort(kinds, std::greater(), [](const auto &kind) { return kind.second.size(); });
    // The node that the others need most says best what they are for.
    QHash<QString, int> uses;
    for (const dsl::Node *node : nodes) {
        for (const dsl::Relationship &relationship : node->relationships)
            ++uses[relationship.target];
    }
    const dsl::Node *core =
        std::ranges::max(nodes, {}, [&](const dsl::Node *node) { return uses.value(node->name); });
    const theme::Glyph glyph = theme::glyphForType(core->typeHierarchy);
    look.icon = glyph.icon;
    look.role = glyph.role;
    look.shortType = Tr::tr("%n nodes", nullptr, int(nodes.size()));
    constexpr int mostNamed = 3;
    if (nodes.size() <= mostNamed) {
        for (const dsl::Node *node : nodes)
            look.contents.append(node->name.mid(namespaceLength(node->name)));
        return;
    }
    for (const auto &[kind, members] : std::as_const(kinds))
        look.contents.append(
            members.size() > 1 ? QStringLiteral("%1 ×%2").arg(kind, QString::number(members.size())) : kind);
}

void describeFolds(Looks &looks, const dsl::Blueprint &blueprint, const layout::Layout &layout)
{
    std::map<int, QList<const dsl::Node *>> members;
    for (const dsl::Node &node : blueprint.nodes) {
        if (const int box = layout.hidden.value(node.name, -1); box >= 0 && layout.boxes.at(box).isFold())
            members[box].append(&node);
    }
    for (const auto &[box, nodes] : members)
        describeFold(looks.nodes[box], nodes);
}

WireLook lookOf(const dsl::Blueprint &blueprint, const layout::Wire &wire)
{
    WireLook look{wire.route};
    look.startsOnTrunk = wire.trunk >= 0 && wire.fansOut;
    look.endsOnTrunk = wire.trunk >= 0 && !wire.fansOut;
    const dsl::Node *source = blueprint.nodes.find(wire.source);
    if (source && wire.relationship < source->relationships.size()) {
        const dsl::Relationship &relationship = source->relationships.at(wire.relationship);
        look.type = relationship.type;
        look.target = relationship.target;
        if (!relationship.derivesFrom(dsl::names::connectedTo))
            look.line = WireLook::Line::Dashed;
    }
    return look;
}

void count(Problems &problems, const Diagnostic &diagnostic)
{
    ++(diagnostic.severity == Severity::Error ? problems.errors : problems.warnings);
    constexpr int mostListed = 6;
    if (problems.messages.size() < mostListed)
        problems.messages.append(diagnostic.summary);
}

void addProblems(Looks &looks, const dsl::Blueprint &blueprint, const layout::Layout &layout)
{
    // Two Components of one blueprint draw each of its nodes twice.
    std::map<std::pair<const SourceFile *, int>, QList<const dsl::Node *>> byEnd;
    for (const dsl::Node &node : blueprint.nodes)
        byEnd[{node.range.file.get(), node.range.end}].append(&node);
    QMultiHash<QString, int> wiresFrom;
    for (int i = 0; i < layout.wires.size(); ++i)
        wiresFrom.insert(layout.wires.at(i).source, i);

    for (const Diagnostic &diagnostic : blueprint.diagnostics) {
        if (diagnostic.severity == Severity::Info)
            continue;
        QSet<int> marked;
        for (const SourceRange &range : QList{diagnostic.range} + diagnostic.related) {
            const auto next = byEnd.lower_bound({range.file.get(), range.end});
            if (next == byEnd.end() || !next->second.first()->range.contains(range))
                continue;
            // A warning's other places only explain it, but every node of a cycle is at fault.
            const bool atFault = range == diagnostic.range || diagnostic.severity == Severity::Error;
            if (!atFault)
                continue;
            for (const dsl::Node *node : std::as_const(next->second)) {
                if (const int box = layout.indexOf(node->name); box >= 0 && !marked.contains(box)) {
                    marked.insert(box);
                    count(looks.nodes[box].problems, diagnostic);
                }
                for (auto it = wiresFrom.constFind(node->name);
                     it != wiresFrom.cend() && it.key() == node->name; ++it) {
                    const int index = layout.wires.at(*it).relationship;
                    if (node->relationships.value(index).definition.range().contains(range))
                        count(looks.wires[*it].problems, diagnostic);
                }
            }
        }
    }
}

/// Along the wire's longest stretch on which it covers nothing, with its word if that fits anywhere.
void placeMark(WireLook &look, const QString &word, QList<QRectF> &taken)
{
    QList<QLineF> stretches;
    for (qsizetype i = 1; i < look.route.size(); ++i)
        stretches.append({look.route[i - 1], look.route[i]});
    if (stretches.isEmpty())
        return;
    std::ranges::stable_sort(stretches, std::greater(), &QLineF::length);
    const QRectF arrow(look.route.last() - QPointF(9, 9), QSizeF(18, 18));
    for (const QString &words : {word, QString()}) {
        look.markWord = words;
        look.markRect.setSize(markSize(words));
        const auto isCovered = [&](const QRectF &other) { return other.intersects(look.markRect); };
        for (const QLineF &stretch : std::as_const(stretches)) {
            for (const qreal along : {0.5, 0.3, 0.7}) {
                look.markRect.moveCenter(stretch.pointAt(along));
                if (!isCovered(arrow) && std::ranges::none_of(taken, isCovered))
                    return taken.append(look.markRect);
            }
        }
    }
    look.markRect.moveCenter(stretches.first().center());
}

void addMarks(Looks &looks, const layout::Layout &layout, const ChangeMarks &marks)
{
    QList<QRectF> taken;
    for (int i = 0; i < layout.boxes.size(); ++i) {
        const layout::Box &box = layout.boxes.at(i);
        NodeLook &look = looks.nodes[i];
        look.mark = marks.nodes.value(box.name);
        look.outlined = marks.isSubject && look.mark != ChangeMark::None;
        look.dimmed = marks.isSubject && (look.mark == ChangeMark::None || look.mark == ChangeMark::Removed);
        taken.append(QRectF(box.rect.topLeft(), QSizeF(box.rect.width(), layout::nodeHeight))
                         .adjusted(-2, look.outlined ? -11 : -2, 2, 2));
    }
    for (auto it = layout.hidden.cbegin(); it != layout.hidden.cend(); ++it) {
        if (marks.nodes.contains(it.key()) && looks.nodes[*it].mark == ChangeMark::None)
            looks.nodes[*it].mark = ChangeMark::Changed;
    }
    const auto comesOrGoes = [&](int box) {
        return looks.nodes[box].mark == ChangeMark::Added || looks.nodes[box].mark == ChangeMark::Removed;
    };
    for (int i = 0; i < layout.wires.size(); ++i) {
        const layout::Wire &wire = layout.wires.at(i);
        WireLook &look = looks.wires[i];
        look.mark = marks.wires.value({wire.source, wire.relationship});
        if (look.mark == ChangeMark::Unlinked)
            look.line = WireLook::Line::Dotted;
        if (look.mark != ChangeMark::None)
            placeMark(look, comesOrGoes(wire.from) ? QString() : wordFor(look.mark), taken);
    }
}

} // namespace

QString NodeLook::foldedCount() const
{
    const int nodes = collapsed ? descendants : childNodes;
    return isFolded() && !isFold() && nodes > 0 ? QString::number(nodes) : QString();
}

Looks looksOf(const dsl::Blueprint &own, const layout::Layout &layout, bool designing,
              const ChangeMarks &marks)
{
    const dsl::Blueprint &blueprint = layout.drawn(own);
    Looks looks;
    looks.nodes.reserve(layout.boxes.size());
    for (const layout::Box &box : layout.boxes) {
        looks.nodes.push_back(lookOf(blueprint, box));
        looks.nodes.back().collapsible =
            box.childNodes >= 0 || layout.unfoldedFrom.value(box.name) == box.name
            || (designing && box.descendants > 0 && box.component.isEmpty() && layout.focus.isEmpty());
    }
    if (!layout.folds.isEmpty())
        describeFolds(looks, blueprint, layout);
    looks.wires.reserve(layout.wires.size());
    for (const layout::Wire &wire : layout.wires) {
        looks.wires.push_back(lookOf(blueprint, wire));
        looks.wires.back().isImplied = wire.isImplied && layout.lens.hidesImplied;
    }
    for (const layout::GroupFrame &frame : layout.groups) {
        const dsl::ScalingGroup *scaling = blueprint.scalingGroups.find(frame.name);
        looks.groups.push_back(
            {frame.name, frame.parts, frame.tags, scaling ? countText(scaling->instances) : QString()});
    }
    if (designing && !blueprint.diagnostics.isEmpty())
        addProblems(looks, blueprint, layout);
    if (marks != ChangeMarks())
        addMarks(looks, layout, marks);
    return looks;
}

SourceRange firstProblemOf(const dsl::Blueprint &blueprint, const layout::Layout &layout, const QString &node)
{
    const int box = layout.indexOf(node);
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        for (const dsl::Node &shown : blueprint.nodes) {
            if (layout.indexOf(shown.name) != box)
                continue;
            for (const Diagnostic &diagnostic : blueprint.diagnostics) {
                if (diagnostic.severity == severity && shown.range.contains(diagnostic.range))
                    return diagnostic.range;
            }
        }
    }
    const dsl::Node *own = blueprint.nodes.find(node);
    return own ? own->nameRange : SourceRange();
}

NodeLook lookOfNewNode(const QString &type, const theme::Glyph &glyph)
{
    return {QSizeF(layout::minNodeWidth, layout::nodeHeight),
            type.section(u'.', -1),
            type,
            glyph.icon,
            glyph.role,
            layout::shortTypeName(type)};
}

QString relationshipLabel(const QString &type)
{
    QString name = type.section(u'.', -1);
    constexpr QStringView connected = u"_connected_";
    if (const qsizetype at = name.indexOf(connected); at >= 0)
        name.remove(0, at + connected.size());
    return name.replace(u'_', u' ');
}

theme::Glyph glyphOf(RunState state)
{
    switch (state) {
    case RunState::Running:
        return {"running", Role::Accent};
    case RunState::Retrying:
        return {"retrying", Role::Warning};
    case RunState::Paused:
        return {"pause", Role::Warning};
    case RunState::Done:
        return {"done", Role::Done};
    case RunState::Failed:
        return {"failed", Role::Failed};
    case RunState::Blocked:
        return {"lock", Role::SecondaryText};
    case RunState::Skipped:
        return {"skipped", Role::SecondaryText};
    case RunState::Drifted:
        return {"warning", Role::Warning};
    case RunState::None:
    case RunState::Waiting:
        break;
    }
    return {"waiting", Role::SecondaryText};
}

} // namespace cyano::ui
