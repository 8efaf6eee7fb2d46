#include "ui/common/canvas/commands.h"

#include "core/base/threads.h"
#include "core/blueprint/edit/clipboard.h"
#include "core/blueprint/edit/components.h"
#include "core/blueprint/edit/extraction.h"
#include "core/blueprint/edit/groups.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/library/plugin_lock.h"
#include "ui/common/canvas/copied_nodes.h"
#include "ui/common/canvas/type_catalog.h"
#include "ui/common/document/workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QtConcurrentRun>

namespace cyano::ui {

namespace {

using dsl::Blueprint;
using layout::Arrangement;

/// Holds what an edit adds, for the steps after it: only the edit knows the new names.
class Added
{
public:
    template <typename Add>
    auto by(const Add &add) const
    {
        return [add, addition = m_addition](const Blueprint &blueprint) -> edit::EditResult {
            const Result<edit::Addition> result = add(blueprint);
            if (!result)
                return result.failure();
            *addition = *result;
            return result->edits;
        };
    }

    const QStringList &names() const { return m_addition->names; }
    const QString &summary() const { return m_addition->summary; }

    void arrangeCopies(Arrangement &arrangement, const layout::Layout &layout,
                       std::optional<QPointF> corner) const
    {
        QHash<QString, QString> copyOf;
        for (qsizetype i = 0; i < m_addition->originalNames.size(); ++i)
            copyOf.insert(m_addition->originalNames.at(i), names().value(i));
        placeCopies(arrangement, layout, copyOf, corner);
    }

private:
    std::shared_ptr<edit::Addition> m_addition = std::make_shared<edit::Addition>();
};

QString describe(const QStringList &nodes)
{
    return nodes.size() == 1 ? nodes.first() : CanvasCommands::tr("%n nodes", nullptr, int(nodes.size()));
}

/// How the user has arranged the nodes, for the child at `path`. Null if they have not.
SourceFilePtr sidecarOfExtracted(const Document &document, const QStringList &nodes, const QString &path)
{
    const layout::Layout &picture = *document.layout();
    const QStringList inside = edit::withContents(*document.blueprint(), nodes);
    Arrangement arrangement;
    for (const QString &node : inside) {
        if (const auto placed = document.arrangement().placed.find(node);
            placed != document.arrangement().placed.end())
            arrangement.placed.insert(node, *placed);
        if (document.arrangement().collapsed.contains(node))
            arrangement.collapsed.insert(node);
    }
    if (arrangement.isEmpty())
        return {};
    for (const int box : outermostBoxes(picture, nodes))
        arrangement.placed.insert(picture.boxes.at(box).name, {{}, picture.placementOf(box).position});
    return SourceFile::fromText(layout::sidecarPath(path), QString::fromUtf8(arrangement.toBytes()));
}

} // namespace

CanvasCommands::CanvasCommands(Document *document, QObject *context, std::function<void()> refused)
    : m_document(document), m_context(context), m_refused(std::move(refused))
{
    QObject::connect(document, &Document::selectionChanged, &m_listener, [this] {
        if (!m_isSelecting && !m_document->selection().isEmpty())
            ++m_otherSelections;
    });
}

void CanvasCommands::inTurn(const std::function<void(bool)> &command)
{
    const auto take = [this, command, asked = m_otherSelections](const Result<> &) {
        command(asked == m_otherSelections);
    };
    m_document->run({.done = take, .context = m_context});
}

void CanvasCommands::run(Change change, std::function<Selection()> selection)
{
    change.context = m_context;
    change.done = [this, selection = std::move(selection),
                   asked = m_otherSelections](const Result<> &outcome) {
        if (!outcome) {
            m_document->notify(outcome.error());
            m_refused();
        } else if (selection) {
            const Selection made = selection();
            const QScopedValueRollback selecting(m_isSelecting, true);
            // The next key is meant for whatever the user has selected meanwhile.
            if (asked == m_otherSelections)
                m_document->select(made);
        }
    };
    m_document->run(std::move(change));
}

void CanvasCommands::addNode(const TypeEntry &type, const Placement &placement, const QString &wiredFrom)
{
    if (type.child) {
        const auto add = [child = *type.child, placement](const Blueprint &blueprint) {
            return edit::addComponent(blueprint, child, placement.container);
        };
        const Added added;
        const auto addAndName = [naming = added.by(add),
                                 added](const Blueprint &blueprint) -> Result<edit::Addition> {
            const edit::EditResult edits = naming(blueprint);
            if (!edits)
                return edits.failure();
            return edit::Addition{*edits, added.names()};
        };
        addWith(addAndName, type.title, placement);
        if (!wiredFrom.isEmpty()) {
            const auto wire = [=](const Blueprint &blueprint) {
                return edit::addRelationship(blueprint, wiredFrom, added.names().value(0),
                                             blueprint.spelled(dsl::names::dependsOn));
            };
            run({.edit = wire, .joinsPrevious = true});
        }
        return;
    }
    const edit::NewNode node{.type = type.type,
                             .container = placement.container,
                             .import = type.import,
                             .definitions = type.definitions,
                             .wiredFrom = wiredFrom};
    addWith([=](const Blueprint &blueprint) { return edit::addNode(blueprint, node); }, type.title,
            placement);
}

void CanvasCommands::addWith(const NodeAdder &adder, const QString &title, const Placement &placement)
{
    const Added added;
    run({tr("Add %1").arg(title), added.by(adder),
         [=](Arrangement &arrangement) {
             applyPlacements(arrangement, {{added.names().first(), placement}});
         }},
        [=] { return Selection{added.names()}; });
}

void CanvasCommands::renameNode(const QString &name, const QString &to)
{
    run({tr("Rename %1 to %2").arg(name, to),
         [=](const Blueprint &blueprint) { return edit::renameNode(blueprint, name, to); },
         [=](Arrangement &arrangement) { arrangement = arrangement.withNodeRenamed(name, to); }},
        [=] { return Selection{{to}}; });
}

void CanvasCommands::remove(const Selection &selection)
{
    const QString title = !selection.nodes.isEmpty()   ? tr("Delete %1").arg(describe(selection.nodes))
                          : !selection.edges.isEmpty() ? tr("Delete relationship")
                                                       : tr("Ungroup %1").arg(selection.groups.join(", "));
    bool joins = false;
    for (const QString &group : selection.groups) {
        const auto removeGroup = [=](const Blueprint &blueprint) {
            return blueprint.groups.contains(group) ? edit::removeGroup(blueprint, group) : edit::Edits();
        };
        run({.title = title, .edit = removeGroup, .joinsPrevious = std::exchange(joins, true)},
            [] { return Selection(); });
    }
    if (selection.nodes.isEmpty() && selection.edges.isEmpty())
        return;
    QList<edit::RelationshipRef> edges;
    for (const EdgeId &edge : selection.edges)
        edges.append({edge.source, edge.index});
    const auto forget = [=](Arrangement &arrangement) {
        for (const QString &node : selection.nodes) {
            arrangement.placed.remove(node);
            arrangement.kept.remove(node);
            arrangement.collapsed.remove(node);
        }
    };
    run({.title = title,
         .edit =
             [=](const Blueprint &blueprint) {
                 return edit::removeSelection(blueprint, edges, selection.nodes);
             },
         .arrange = forget,
         .joinsPrevious = joins},
        [] { return Selection(); });
}

void CanvasCommands::place(const Placements &placements, const QString &title, const QString &mergeKey)
{
    if (const layout::Layout &picture = *m_document->layout(); picture.isPartial()) {
        m_document->notify(
            picture.focus.isEmpty()
                ? tr("A folded picture arranges itself. To move nodes, press Z and choose Unfold All.")
                : tr("Focus arranges the picture itself. To move nodes, press Escape to leave it."));
        return;
    }
    run({title.isEmpty() ? tr("Move %1").arg(describe(placements.keys())) : title,
         {},
         [=](Arrangement &arrangement) { applyPlacements(arrangement, placements); },
         mergeKey});
}

void CanvasCommands::moveInto(const QStringList &nodes, const QString &container,
                              const Placements &placements)
{
    run({container.isEmpty() ? tr("Move %1 out").arg(describe(nodes))
                             : tr("Move %1 into %2").arg(describe(nodes), container),
         [=](const Blueprint &blueprint) { return edit::moveNodes(blueprint, nodes, container); },
         [=](Arrangement &arrangement) {
             applyPlacements(arrangement, placements);
             arrangement.collapsed.remove(container);
         }});
}

void CanvasCommands::toggleCollapsed(const QStringList &nodes)
{
    QStringList containers;
    QSet<QString> components;
    for (const QString &name : nodes) {
        const layout::Box *box = m_document->layout()->boxes.find(name);
        if (box && box->childNodes >= 0 && !box->collapsed) {
            if (m_document->reachChild(name))
                components.insert(name);
            if (box->childNodes == 0 && components.remove(name))
                m_document->notify(tr("The blueprint of %1 has no nodes to show.").arg(name));
        } else if (box && box->descendants > 0 && box->component.isEmpty()) {
            containers.append(name);
        }
    }
    const QSet<QString> &opened = m_document->opened();
    m_document->setOpened(opened.contains(components) ? opened - components : opened + components);
    if (containers.isEmpty())
        return;
    const QSet<QString> names(containers.begin(), containers.end());
    const bool expand = m_document->arrangement().collapsed.contains(names);
    run({(expand ? tr("Expand %1") : tr("Collapse %1")).arg(describe(containers)),
         {},
         [=](Arrangement &arrangement) {
             expand ? arrangement.collapsed.subtract(names) : arrangement.collapsed.unite(names);
         }});
}

void CanvasCommands::extract(const QStringList &nodes, const QString &name)
{
    const dsl::BlueprintPtr before = m_document->blueprint();
    library::ImportOptions options = m_document->workspace()->importOptions();
    options.offline = true;
    const auto workOut = [=] {
        library::ImportChain imports(options);
        return edit::extractComponent(*before, nodes, name, imports);
    };
    inBackground(workOut).then(m_context, [=, this](const Result<edit::Extraction> &extraction) {
        if (!extraction)
            return m_document->notify(extraction.error());
        const QString path = extraction->child->path();
        const Result<SourceFilePtr> lock = library::lockCopyFor(m_document->path(), path);
        if (!lock)
            return m_document->notify(lock.error());
        QList<SourceFilePtr> files{extraction->child, *lock, sidecarOfExtracted(*m_document, nodes, path)};
        files.removeAll(nullptr);
        const auto edit = [before, edits = extraction->edits](const Blueprint &now) -> Result<TextEdits> {
            const SourceFile &old = *before->document().file();
            if (now.document().file()->text() != old.text() || now.document().file()->path() != old.path())
                return fail(tr("The blueprint changed meanwhile, so nothing was extracted. Try again."));
            return edits;
        };
        const auto takeTheirPlace = [=, this](Arrangement &arrangement) {
            const layout::Layout &picture = *m_document->layout();
            if (const QList<int> boxes = outermostBoxes(picture, nodes);
                !arrangement.placed.isEmpty() && !boxes.isEmpty())
                arrangement.placed.insert(name, picture.placementOf(boxes.first()));
        };
        run({.title = tr("Extract %1").arg(name), .edit = edit, .arrange = takeTheirPlace, .newFiles = files},
            [=] { return Selection{{name}}; });
    });
}

void CanvasCommands::tidy()
{
    run({tr("Tidy up"), {}, [](Arrangement &arrangement) {
             arrangement = {{}, {}, arrangement.collapsed, arrangement.generation + 1};
         }});
}

void CanvasCommands::copy(const QStringList &nodes)
{
    const Blueprint &blueprint = *m_document->blueprint();
    const QStringList all = edit::withContents(blueprint, nodes);
    auto *data = new CopiedNodes(QtConcurrent::run(
        [source = m_document->blueprint(), all, unsaved = m_document->workspace()->importOptions().unsaved] {
            return edit::attachmentsOf(*source, all, unsaved).toBytes();
        }));
    data->setText(edit::copyNodes(blueprint, all));
    QGuiApplication::clipboard()->setMimeData(data);
}

void CanvasCommands::paste(const QString &container, std::optional<QPointF> corner)
{
    const QString yaml = QGuiApplication::clipboard()->text();
    const QFuture<QByteArray> attached = CopiedNodes::attachmentsIn(QGuiApplication::clipboard()->mimeData());
    const auto paste = [=, unsaved = m_document->workspace()->importOptions().unsaved](
                           const Blueprint &blueprint) -> Result<edit::Addition> {
        const Result<edit::Attachments> attachments = edit::Attachments::fromBytes(attached.result());
        if (!attachments)
            return attachments.failure();
        return edit::pasteNodes(blueprint, yaml, container, *attachments, unsaved);
    };
    const Added added;
    run({tr("Paste"), added.by(paste),
         [=, this](Arrangement &arrangement) {
             added.arrangeCopies(arrangement, *m_document->layout(), corner);
             arrangement.collapsed.remove(container);
         }},
        [=, this] {
            if (!added.summary().isEmpty())
                m_document->notify(added.summary());
            return Selection{added.names()};
        });
}

void CanvasCommands::duplicate(const QStringList &nodes)
{
    const Added added;
    run({tr("Duplicate %1").arg(describe(nodes)), added.by([=](const Blueprint &blueprint) {
             return edit::duplicateNodes(blueprint, edit::withContents(blueprint, nodes));
         }),
         [=, this](Arrangement &arrangement) {
             added.arrangeCopies(arrangement, *m_document->layout(), {});
         }},
        [=] { return Selection{added.names()}; });
}

void CanvasCommands::connectNodes(const QString &source, const QString &target, const QString &type)
{
    run({tr("Connect %1 to %2").arg(source, target),
         [=](const Blueprint &blueprint) { return edit::addRelationship(blueprint, source, target, type); }},
        [=] { return Selection{{source}}; });
}

void CanvasCommands::retarget(const EdgeId &edge, const QString &target)
{
    run({tr("Connect %1 to %2 instead").arg(edge.source, target), [=](const Blueprint &blueprint) {
             return edit::retargetRelationship(blueprint, edge.source, edge.index, target);
         }});
}

void CanvasCommands::retype(const EdgeId &edge, const QString &type)
{
    run({tr("Change relationship to %1").arg(type.section(u'.', -1)), [=](const Blueprint &blueprint) {
             return edit::retypeRelationship(blueprint, edge.source, edge.index, type);
         }});
}

void CanvasCommands::reorder(const EdgeId &edge, int steps)
{
    const int to = edge.index + steps;
    run({tr("Reorder the relationships of %1").arg(edge.source),
         [=](const Blueprint &blueprint) {
             return edit::reorderRelationship(blueprint, edge.source, edge.index, to);
         }},
        [=] { return Selection{{}, {{edge.source, to}}}; });
}

void CanvasCommands::addGroup(const QStringList &members, bool scaling)
{
    const Added added;
    run({tr("Group %1").arg(describe(members)),
         added.by([=](const Blueprint &blueprint) { return edit::addGroup(blueprint, members, scaling); })},
        [=] { return Selection{{}, {}, added.names()}; });
}

void CanvasCommands::renameGroup(const QString &name, const QString &to)
{
    run({tr("Rename %1 to %2").arg(name, to),
         [=](const Blueprint &blueprint) { return edit::renameGroup(blueprint, name, to); }},
        [=] { return Selection{{}, {}, {to}}; });
}

void CanvasCommands::setScaling(const QString &group, bool scaling)
{
    run({(scaling ? tr("Scale %1 as one") : tr("Stop scaling %1 as one")).arg(group),
         [=](const Blueprint &blueprint) { return edit::setGroupScaling(blueprint, group, scaling); }});
}

void CanvasCommands::changeMembers(const QString &group, const QStringList &joining,
                                   const QStringList &leaving)
{
    run({tr("Change the members of %1").arg(group), [=](const Blueprint &blueprint) {
             const dsl::Group *found = blueprint.groups.find(group);
             QStringList members = (found ? found->members : QStringList()) + joining;
             members.removeDuplicates();
             members.removeIf([&](const QString &member) { return leaving.contains(member); });
             return edit::setGroupMembers(blueprint, group, members);
         }});
}

} // namespace cyano::ui
