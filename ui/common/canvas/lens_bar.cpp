#include "ui/common/canvas/lens_bar.h"

#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace cyano::ui {

namespace {

using layout::FoldBy;
using layout::Lens;

constexpr int deepestFocus = 99;

struct FoldChoice
{
    FoldBy by;
    const char *command;
    const char *entry;
    const char *state;
};

constexpr FoldChoice foldChoices[] = {
    {FoldBy::Automatic, "foldAutomatically",
     QT_TRANSLATE_NOOP("cyano::ui::LensBar", "Only If Names Would &Be Too Small"), nullptr},
    {FoldBy::Nothing, "foldNothing", QT_TRANSLATE_NOOP("cyano::ui::LensBar", "&Unfold All"),
     QT_TRANSLATE_NOOP("cyano::ui::LensBar", "Fold")},
    {FoldBy::Container, "foldByContainer", QT_TRANSLATE_NOOP("cyano::ui::LensBar", "By &Container"),
     QT_TRANSLATE_NOOP("cyano::ui::LensBar", "Folded by container")},
    {FoldBy::Group, "foldByGroup", QT_TRANSLATE_NOOP("cyano::ui::LensBar", "By &Group"),
     QT_TRANSLATE_NOOP("cyano::ui::LensBar", "Folded by group")},
    {FoldBy::Namespace, "foldByNamespace", QT_TRANSLATE_NOOP("cyano::ui::LensBar", "By &Namespace"),
     QT_TRANSLATE_NOOP("cyano::ui::LensBar", "Folded by namespace")},
    {FoldBy::File, "foldByFile", QT_TRANSLATE_NOOP("cyano::ui::LensBar", "By &File"),
     QT_TRANSLATE_NOOP("cyano::ui::LensBar", "Folded by file")},
    {FoldBy::Plugin, "foldByPlugin", QT_TRANSLATE_NOOP("cyano::ui::LensBar", "By &Plugin"),
     QT_TRANSLATE_NOOP("cyano::ui::LensBar", "Folded by plugin")},
    {FoldBy::Order, "foldByOrder", QT_TRANSLATE_NOOP("cyano::ui::LensBar", "In Written &Order"),
     QT_TRANSLATE_NOOP("cyano::ui::LensBar", "Folded in order")},
};

} // namespace

LensBar::LensBar(CanvasView *view)
    : Card(view), m_view(view), m_foldMenu(new QMenu(this)), m_depth(new QLabel(this))
{
    setObjectName("lensBar");
    addCommands();
    addButtons();
    connect(view, &CanvasView::pictureChanged, this, [this] {
        // Its node has been deleted or renamed.
        if (const layout::Layout &picture = m_view->picture();
            picture.focus.isEmpty() && picture.lens.focus == m_lens.focus)
            leaveFocus();
        refresh();
    });
    connect(&view->canvasScene(), &QGraphicsScene::selectionChanged, this, &LensBar::refresh);
    refresh();
}

void LensBar::addCommands()
{
    m_view->addSeparator();
    m_view->addCommand("foldBy", tr("Fold…"), "folder", {Qt::Key_Z}, [this] { chooseFolding(); });
    m_view->addCommand("focus", tr("Focus"), "filter", {Qt::SHIFT | Qt::Key_F}, [this] { toggleFocus(); });
    const auto deepen = [this](int steps) {
        change([=](Lens &lens) { lens.depth = std::clamp(lens.depth + steps, 1, deepestFocus); });
    };
    m_view->addCommand("focusDeeper", tr("Widen the Focus"), {}, {Qt::Key_Period}, [=] { deepen(1); });
    m_view->addCommand("focusShallower", tr("Narrow the Focus"), {}, {Qt::Key_Comma}, [=] { deepen(-1); });
    m_view
        ->addCommand("implied", tr("Implied Relationships"), {}, {Qt::SHIFT | Qt::Key_I},
                     [this] { change([](Lens &lens) { lens.hidesImplied = !lens.hidesImplied; }); })
        ->setCheckable(true);

    auto *ways = new QActionGroup(this);
    for (const FoldChoice &choice : foldChoices) {
        auto *action = new QAction(tr(choice.entry), m_view);
        action->setObjectName(choice.command);
        action->setCheckable(true);
        action->setActionGroup(ways);
        connect(action, &QAction::triggered, this, [this, by = choice.by] {
            change([=](Lens &lens) { lens = {by, {}, {}, lens.depth, lens.hidesImplied, lens.room}; });
        });
        m_foldMenu->addAction(action);
        if (choice.by == FoldBy::Nothing)
            m_foldMenu->addSeparator();
    }
}

void LensBar::addButtons()
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetFixedSize);
    const auto add = [&](QAction *action, const QString &icon = {}) {
        QToolButton *button = addButton(action, icon);
        button->setObjectName(action->objectName() + "Button");
        return button;
    };
    m_fold = add(m_view->action("foldBy"));
    m_implied = add(m_view->action("implied"));
    m_implied->setCheckable(true);
    m_focus = add(m_view->action("focus"));
    m_focus->setCheckable(true);
    m_depthControls.append(add(m_view->action("focusShallower"), "minus"));
    m_depthControls.append(m_depth);
    row->addWidget(m_depth);
    m_depthControls.append(add(m_view->action("focusDeeper"), "add"));
}

void LensBar::change(const std::function<void(Lens &)> &edit)
{
    const Lens before = m_lens;
    edit(m_lens);
    refresh();
    if (m_lens != before)
        emit changed();
}

void LensBar::reset()
{
    change([](Lens &lens) { lens = {.hidesImplied = lens.hidesImplied, .room = lens.room}; });
}

QString LensBar::subject() const
{
    const QStringList &nodes = m_view->selection().nodes;
    return nodes.size() == 1 && m_view->canvasScene().drawn().nodes.contains(nodes.first()) ? nodes.first()
                                                                                            : QString();
}

void LensBar::toggleFocus()
{
    change([this](Lens &lens) { lens.focus = subject() == lens.focus ? QString() : subject(); });
}

bool LensBar::leaveFocus()
{
    const bool wasFocused = !m_lens.focus.isEmpty();
    change([](Lens &lens) { lens.focus.clear(); });
    return wasFocused;
}

void LensBar::chooseFolding()
{
    m_foldMenu->popup(mapToGlobal(QPoint(0, -m_foldMenu->sizeHint().height() - theme::unit)));
    // Otherwise the canvas's own keys would take the menu's letters.
    m_foldMenu->setFocus(Qt::PopupFocusReason);
}

QString LensBar::closedFoldOf(const QString &name) const
{
    const layout::Layout &picture = m_view->picture();
    const int box = picture.indexOf(name);
    return box >= 0 && picture.folds.contains(picture.boxes.at(box).name) ? picture.boxes.at(box).name
                                                                          : QString();
}

bool LensBar::canToggleFold(const QString &name) const
{
    const layout::Layout &picture = m_view->picture();
    const layout::Box *box = picture.boxes.find(name);
    // A node with a chevron of its own keeps that one's meaning.
    return !closedFoldOf(name).isEmpty()
           || (box && picture.unfoldedFrom.contains(name)
               && (picture.unfoldedFrom.value(name) == name
                   || (box->descendants == 0 && box->childNodes < 0)));
}

bool LensBar::toggleFold(const QString &name)
{
    if (!canToggleFold(name))
        return false;
    change([&](Lens &lens) {
        if (const QString closed = closedFoldOf(name); !closed.isEmpty())
            lens.unfolded.insert(closed);
        else
            lens.unfolded.remove(m_view->picture().unfoldedFrom.value(name));
    });
    return true;
}

bool LensBar::uncover(const QString &node)
{
    const layout::Layout &picture = m_view->picture();
    if (picture.boxes.contains(node) || !m_view->canvasScene().drawn().nodes.contains(node))
        return false;
    return picture.indexOf(node) < 0 ? leaveFocus() : toggleFold(node);
}

void LensBar::suit(QSize room)
{
    const layout::Layout &picture = m_view->picture();
    if (room.isEmpty() || (!m_lens.unfolded.isEmpty() && m_lens.foldBy == FoldBy::Automatic))
        return;
    // Windows of much the same size get the same picture.
    constexpr int step = 16;
    room = QSize(std::max(room.width() / step, 1), std::max(room.height() / step, 1)) * step;
    // A banner or a nudged splitter is no reason to rearrange a picture that can still be read.
    const bool isNewWindow = std::exchange(m_windowSize, window()->size()) != window()->size();
    const bool isCramped =
        picture.boxes.size() <= 150 && layout::zoomToFit(picture.bounds.size(), room) < layout::readableZoom;
    const bool isExact = picture.boxes.isEmpty() || isCramped || (isNewWindow && picture.boxes.size() <= 150);
    const auto differs = [tolerance = isExact ? 1 : 1.3](int a, int b) {
        return std::max(a, b) > tolerance * std::min(a, b);
    };
    if (differs(room.width(), m_lens.room.width()) || differs(room.height(), m_lens.room.height()))
        change([=](Lens &lens) { lens.room = room; });
}

void LensBar::fillMenu(QMenu &menu) const
{
    if (m_view->selection().isEmpty())
        menu.addActions({m_view->action("foldBy"), m_view->action("implied")});
    if (m_view->action("focus")->isEnabled())
        menu.addAction(m_view->action("focus"));
}

void LensBar::refresh()
{
    const layout::Layout &picture = m_view->picture();
    const bool isFocused = !m_lens.focus.isEmpty();
    for (const FoldChoice &choice : foldChoices) {
        if (choice.by == m_lens.foldBy)
            m_view->action(QLatin1String(choice.command))->setChecked(true);
        if (choice.by != picture.foldedBy)
            continue;
        const bool foldsNothing = choice.by != FoldBy::Nothing && picture.folds.isEmpty()
                                  && picture.unfoldedFrom.isEmpty() && m_lens.foldBy != FoldBy::Automatic;
        m_fold->setText(foldsNothing ? tr("Nothing to fold") : tr(choice.state));
    }
    m_fold->setVisible(!isFocused);

    const auto implied = int(std::ranges::count(picture.wires, true, &layout::Wire::isImplied));
    m_view->action("implied")->setChecked(!m_lens.hidesImplied);
    m_implied->setChecked(!m_lens.hidesImplied);
    m_implied->setText(tr("%n implied", nullptr, implied));
    m_implied->setVisible(implied > 0);

    QAction *focus = m_view->action("focus");
    const bool leaves = isFocused && (subject().isEmpty() || subject() == m_lens.focus);
    focus->setEnabled(isFocused || !subject().isEmpty());
    focus->setText(leaves ? tr("Leave Focus") : tr("Focus"));
    m_focus->setText(focus->text());
    m_focus->setAccessibleName(focus->text());
    m_focus->setChecked(leaves);
    m_focus->setEnabled(focus->isEnabled());
    m_view->action("focusDeeper")->setEnabled(isFocused);
    m_view->action("focusShallower")->setEnabled(isFocused && m_lens.depth > 1);
    m_depth->setText(tr("Depth %1").arg(m_lens.depth));
    for (QWidget *control : std::as_const(m_depthControls))
        control->setVisible(isFocused);
    setVisible(!picture.boxes.isEmpty());
    layout()->activate();
    m_view->placeControls();
}

} // namespace cyano::ui
