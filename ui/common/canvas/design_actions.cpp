#include "ui/common/canvas/design_canvas.h"

#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/commands.h"
#include "ui/common/canvas/lens_bar.h"
#include "ui/common/canvas/prompts.h"

#include <QMenu>

// DesignCanvas's commands: their names and keys, and when each is on offer.

namespace cyano::ui {

namespace {

/// For a key that acts on the selection, which a change that is still under way may decide.
std::function<void()> inTurn(CanvasCommands *commands, const std::function<void()> &command)
{
    return [=] {
        commands->inTurn([=](bool isSelectionMeant) {
            if (!isSelectionMeant)
                commands->document().notify(
                    DesignCanvas::tr("The selection changed before the command could run. Try again."));
            else if (!commands->document().selection().isEmpty())
                command();
        });
    };
}

} // namespace

void DesignCanvas::addNodeCommands()
{
    addSeparator();
    addCommand("quickAdd", tr("&Add Node…"), "add", {Qt::Key_A, Qt::Key_Insert}, [this] {
        const std::optional<QPointF> place = pointedPlace();
        m_prompts->quickAdd(
            place ? placementForNewNode(picture(), canvasScene().nodeAt(*place), newNodeRect(*place))
                  : Placement(),
            place.value_or(visibleArea().center() - QPointF(180, 170) / zoom()));
    });
    addCommand("addInside", tr("Add Node &Inside…"), {}, {Qt::SHIFT | Qt::Key_A}, [this] {
        m_prompts->quickAdd({selection().nodes.value(0)}, canvasScene().selectionBounds().bottomLeft());
    });
    addCommand("rename", tr("Re&name…"), "edit", {Qt::Key_F2}, [this] { m_prompts->rename(); });
    addCommand("showInSource", tr("Show in &Source"), "code", {}, [this] { showInSource(); });
    addSeparator();
    addCommand("cut", tr("Cu&t"), "cut", {QKeySequence::Cut},
               inTurn(m_commands.get(), [this] { m_prompts->cut(); }));
    addCommand("copy", tr("&Copy"), "copy", {QKeySequence::Copy},
               inTurn(m_commands.get(), [this] { m_commands->copy(selection().nodes); }));
    addCommand("paste", tr("&Paste"), "paste", {QKeySequence::Paste}, [this] {
        m_commands->inTurn([this, place = pointedPlace()](bool) { m_commands->paste({}, place); });
    });
    addCommand("pasteInside", tr("Paste Inside"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
               inTurn(m_commands.get(), [this] { m_commands->paste(selection().nodes.value(0), {}); }));
    addCommand("duplicate", tr("D&uplicate"), "duplicate", {Qt::CTRL | Qt::Key_D},
               [this] { m_commands->duplicate(selection().nodes); });
    addCommand("delete", tr("&Delete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace},
               inTurn(m_commands.get(), [this] { m_prompts->remove(); }));
}

void DesignCanvas::addEdgeCommands()
{
    addSeparator();
    addCommand("connect", tr("C&onnect To…"), "link", {Qt::Key_C}, [this] { m_prompts->chooseTarget(); });
    addCommand("moveInto", tr("&Move Into…"), "container", {Qt::Key_M},
               [this] { m_prompts->chooseContainer(); });
    addCommand("moveOut", tr("Move Out of Container"), {}, {Qt::SHIFT | Qt::Key_M}, [this] {
        const dsl::Node *node = blueprint().nodes.find(selection().nodes.value(0));
        const dsl::Node *container = node ? blueprint().nodes.find(node->container) : nullptr;
        m_commands->moveInto(selection().nodes, container ? container->container : QString());
    });
    addCommand("retype", tr("Change T&ype…"), {}, {Qt::Key_T}, [this] { m_prompts->retype(); });
    addCommand("retarget", tr("Change Ta&rget…"), {}, {Qt::Key_R}, [this] { m_prompts->retarget(); });
    addCommand("earlier", tr("Establish &Earlier"), "arrow-up", {Qt::Key_BracketLeft, Qt::ALT | Qt::Key_Up},
               inTurn(m_commands.get(), [this] { m_commands->reorder(selection().edges.value(0), -1); }));
    addCommand("later", tr("Establish &Later"), "arrow-down", {Qt::Key_BracketRight, Qt::ALT | Qt::Key_Down},
               inTurn(m_commands.get(), [this] { m_commands->reorder(selection().edges.value(0), 1); }));
}

void DesignCanvas::addArrangeCommands()
{
    addSeparator();
    const auto addAlign = [this](const QString &name, const QString &text, const QString &icon, Qt::Key key,
                                 Qt::AlignmentFlag alignment) {
        addCommand(name, text, icon, {Qt::SHIFT | key}, [=, this] {
            m_commands->place(placementsAfterAligning(picture(), selection().nodes, alignment),
                              tr("Align nodes"));
        });
    };
    addAlign("alignLeft", tr("Align Left"), "align-left", Qt::Key_L, Qt::AlignLeft);
    addAlign("alignCenter", tr("Align Centres"), "align-center", Qt::Key_H, Qt::AlignHCenter);
    addAlign("alignRight", tr("Align Right"), "align-right", Qt::Key_R, Qt::AlignRight);
    addAlign("alignTop", tr("Align Top"), "align-top", Qt::Key_T, Qt::AlignTop);
    addAlign("alignMiddle", tr("Align Middles"), "align-middle", Qt::Key_V, Qt::AlignVCenter);
    addAlign("alignBottom", tr("Align Bottom"), "align-bottom", Qt::Key_B, Qt::AlignBottom);
    addSeparator();
    addCommand("collapse", tr("Collapse or E&xpand"), "chevron-down", {Qt::Key_X}, [this] {
        if (selection().size() != 1 || !lensBar()->toggleFold(selection().nodes.value(0)))
            m_commands->toggleCollapsed(selection().nodes);
    });
    addCommand("tidy", tr("Tidy Up"), "layout", {Qt::CTRL | Qt::Key_L}, [this] { m_commands->tidy(); });
}

void DesignCanvas::addGroupCommands()
{
    addSeparator();
    const auto group = [this](bool scaling) {
        m_commands->addGroup(selection().nodes + selection().groups, scaling);
    };
    addCommand("group", tr("&Group"), "group", {Qt::CTRL | Qt::Key_G}, [=] { group(false); });
    addCommand("scalingGroup", tr("Group for Scaling"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
               [=] { group(true); });
    addCommand("joinGroup", tr("Add to Group…"), {}, {Qt::Key_J}, [this] { m_prompts->joinGroup(); });
    addCommand("leaveGroup", tr("Remove from Group…"), {}, {Qt::SHIFT | Qt::Key_J},
               [this] { m_prompts->leaveGroup(); });
    addCommand("selectGroup", tr("Select Group…"), {}, {Qt::Key_G}, [this] { m_prompts->selectGroup(); });
    addCommand("scales", tr("Scales as One"), {}, {Qt::Key_S}, [this] {
        const QString name = selection().groups.value(0);
        m_commands->setScaling(name, !blueprint().scalingGroups.contains(name));
    })->setCheckable(true);
}

void DesignCanvas::addComponentCommands()
{
    addSeparator();
    addCommand("extract", tr("Extract as Component…"), "component", {Qt::SHIFT | Qt::Key_X},
               [this] { m_prompts->extract(); });
    addCommand("goToChild", tr("Go to Its Blueprint"), "external", {Qt::Key_O},
               [this] { m_document->goToChild(selection().nodes.value(0)); });
}

void DesignCanvas::updateCommands()
{
    const Selection &selected = selection();
    const auto enable = [this](bool enabled, std::initializer_list<QString> names) {
        for (const QString &name : names)
            action(name)->setEnabled(enabled);
    };
    const auto anyBox = [&](const auto &test) {
        return std::ranges::any_of(selected.nodes, [&](const QString &name) {
            const layout::Box *box = picture().boxes.find(name);
            return box && test(*box);
        });
    };
    // What an opened child shows can be looked at, and is changed in its own file.
    const bool own = !anyBox([](const layout::Box &box) {
        return !box.component.isEmpty() || box.isFold();
    }) && std::ranges::none_of(selected.edges, [&](const EdgeId &edge) {
        return picture().isInner(edge.source);
    }) && std::ranges::none_of(selected.groups, [&](const QString &group) {
        return canvasScene().drawn().groups.contains(group) && !blueprint().groups.contains(group);
    });
    const bool one = own && selected.size() == 1;
    const bool nodes = own && !selected.nodes.isEmpty();
    const dsl::Node *source = one ? blueprint().nodes.find(selected.edges.value(0).source) : nullptr;
    const auto hasMember = [&](const dsl::Group &group) {
        return std::ranges::any_of(group.members,
                                   [&](const QString &member) { return selected.nodes.contains(member); });
    };

    enable(!selected.isEmpty() && !anyBox([](const layout::Box &box) { return box.isFold(); }),
           {"showInSource"});
    enable(own && !selected.isEmpty(), {"delete"});
    enable(nodes, {"cut", "copy", "duplicate", "moveInto"});
    enable(one && nodes, {"connect", "addInside", "pasteInside"});
    enable(one && selected.edges.isEmpty(), {"rename"});
    enable(source || (one && blueprint().nodes.contains(selected.nodes.value(0))), {"retype"});
    enable(source != nullptr, {"retarget"});
    enable(source && selected.edges.first().index > 0, {"earlier"});
    enable(source && selected.edges.first().index + 1 < source->relationships.size(), {"later"});
    enable(own && anyBox([](const layout::Box &box) { return box.parent >= 0; }), {"moveOut"});
    enable(anyBox([this](const layout::Box &box) {
               return box.childNodes >= 0
                      || (box.descendants > 0 && box.component.isEmpty() && picture().focus.isEmpty());
           }) || (selected.size() == 1 && lensBar()->canToggleFold(selected.nodes.value(0))),
           {"collapse"});
    enable(selected.size() == 1 && anyBox([](const layout::Box &box) {
               return box.childNodes >= 0 || !box.component.isEmpty();
           }),
           {"goToChild"});
    enable(nodes || (own && !selected.groups.isEmpty()), {"extract"});
    enable(own && selected.nodes.size() > 1,
           {"alignLeft", "alignCenter", "alignRight", "alignTop", "alignMiddle", "alignBottom"});
    enable(nodes || (own && selected.groups.size() > 1), {"group", "scalingGroup"});
    enable(nodes && !blueprint().groups.isEmpty(), {"joinGroup"});
    enable(std::ranges::any_of(blueprint().groups, hasMember), {"leaveGroup"});
    enable(!blueprint().groups.isEmpty(), {"selectGroup"});
    enable(one && !selected.groups.isEmpty(), {"scales"});
    action("scales")->setChecked(one && blueprint().scalingGroups.contains(selected.groups.value(0)));
}

void DesignCanvas::fillMenu(QMenu &menu)
{
    const auto offer = [this](QMenu &into, std::initializer_list<QString> names) {
        for (const QString &name : names) {
            if (action(name)->isEnabled())
                into.addAction(action(name));
        }
        into.addSeparator();
    };
    if (selection().isEmpty()) {
        offer(menu, {"quickAdd", "paste", "selectAll", "tidy"});
        CanvasView::fillMenu(menu);
        return;
    }
    offer(menu, {"rename", "retype", "retarget", "earlier", "later", "scales", "showInSource", "goToChild"});
    lensBar()->fillMenu(menu);
    offer(menu, {"connect", "addInside", "moveInto", "moveOut", "collapse"});
    if (action("alignLeft")->isEnabled())
        offer(*menu.addMenu(tr("Align")),
              {"alignLeft", "alignCenter", "alignRight", "alignTop", "alignMiddle", "alignBottom"});
    offer(menu, {"group", "scalingGroup", "joinGroup", "leaveGroup", "extract"});
    offer(menu, {"cut", "copy", "pasteInside", "duplicate", "delete"});
}

} // namespace cyano::ui
