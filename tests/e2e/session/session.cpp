#include "tests/e2e/session/session.h"

#include "app/plugins/plugins.h"
#include "core/targets/local/local_target.h"
#include "tests/support/files.h"
#include "tests/ui/support/canvas_points.h"
#include "tests/ui/support/palette_rows.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/canvas/popover.h"
#include "ui/console/pages/console.h"
#include "ui/designer/inspector/inspector.h"
#include "ui/designer/palette/palette.h"
#include "ui/shell/window/status_bar.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QQuickItem>
#include <QQuickWidget>
#include <QScrollArea>

namespace cyano::test {

namespace {

/// Somewhere with room for a node, in the viewport.
std::optional<QPoint> emptyPlace(const ui::CanvasView *canvas)
{
    const QSizeF room = QSizeF(260, 120) * canvas->zoom();
    const QStringList nodes = canvas->picture().boxes.names();
    for (int y = 80; y < canvas->viewport()->height() - 60; y += 20) {
        for (int x = 140; x < canvas->viewport()->width() - 100; x += 20) {
            const QRectF wanted(QPointF(x - room.width() / 2, y - room.height() / 2), room);
            if (std::ranges::none_of(
                    nodes, [&](const QString &node) { return wanted.intersects(canvas->nodeRect(node)); }))
                return QPoint(x, y);
        }
    }
    return std::nullopt;
}

} // namespace

QQuickItem *findQuickButton(QQuickItem *item, const QString &text)
{
    const QString own = item->property("text").toString();
    if (item->inherits("QQuickAbstractButton") && (own == text || own.endsWith(u' ' + text)))
        return item;
    for (QQuickItem *child : item->childItems()) {
        if (QQuickItem *found = child->isVisible() ? findQuickButton(child, text) : nullptr)
            return found;
    }
    return nullptr;
}

QAction *findAction(const QWidget *menu, const QString &text)
{
    for (QAction *action : menu->actions()) {
        if (action->text().remove(u'&') == text && action->isEnabled())
            return action;
    }
    return nullptr;
}

bool eventually(const std::function<bool()> &condition)
{
    return QTest::qWaitFor(condition, patienceMs);
}

FreshUser::FreshUser()
{
    for (const auto &[name, folder] :
         {std::pair("HOME", ""), {"CYANO_HOME", "/.state"}, {"XDG_CONFIG_HOME", "/.config"}}) {
        m_replaced.append({name, qgetenv(name)});
        qputenv(name, m_home.path().toUtf8() + folder);
    }
}

FreshUser::~FreshUser()
{
    for (const auto &[name, value] : std::as_const(m_replaced))
        qputenv(name, value);
}

Session::Session(const QStringList &files, QSize size, const library::ImportOptions &options)
    : m_workspace(options, QDir::home().filePath("bin")),
      m_target(targets::makeLocalTarget(cyano::app::plugins(), QFileInfo(programPath("cyano")).path()))
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    ui::Theme::instance();
    m_workspace.setInventorySources(app::inventorySources());
    m_window = std::make_unique<ui::MainWindow>(&m_workspace, m_target.get());
    m_window->recover();
    for (const QString &file : files)
        m_window->open(file);
    m_window->resize(size);
    m_window->show();
}

Session::~Session() = default;

const model::DeploymentView &Session::deployment() const
{
    return m_window->console()->view();
}

QString Session::status() const
{
    return labelText(m_window.get(), "statusMessage");
}

bool Session::settle() const
{
    // With no window manager, nothing else gives the keys back after a dialog.
    m_window->activateWindow();
    const bool settled = eventually(
        [this] { return document() && document()->isCurrent() && QApplication::activeWindow() == window(); });
    // Panels follow the snapshot over the next turns of the event loop: a refresh, a layout, a paint.
    for (int turn = 0; turn < 3; ++turn)
        QTest::qWait(0);
    return settled;
}

bool Session::clickWelcomeCard(const QString &title) const
{
    QQuickWidget *page = nullptr;
    QQuickItem *card = nullptr;
    const auto isLaidOut = [&] {
        page = m_window->findChild<QQuickWidget *>();
        if (!page || !page->isVisible() || !page->rootObject())
            return false;
        card = findQuickButton(page->rootObject(), title);
        return card && card->width() > card->height() && card->height() > 0;
    };
    if (!eventually(isLaidOut))
        return false;
    QTest::mouseClick(page, Qt::LeftButton, {}, card->mapToScene(card->boundingRect().center()).toPoint());
    return true;
}

bool Session::chooseMenu(const QString &menu, const QString &entry) const
{
    QMenuBar *bar = m_window->menuBar();
    QAction *title = findAction(bar, menu);
    if (!title)
        return false;
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
    QMenu *popup = QMenu::menuInAction(title);
    QAction *action = findAction(popup, entry);
    if (!action || !eventually([popup] { return popup->isVisible(); }))
        return false;
    const QPoint place = popup->actionGeometry(action).center();
    if (popup->rect().contains(place)) {
        QTest::mouseClick(popup, Qt::LeftButton, {}, place);
    } else {
        // A doubled offscreen display has room for 400 by 300 points, and so not for a whole menu.
        popup->setActiveAction(action);
        QTest::keyClick(popup, Qt::Key_Return);
    }
    return true;
}

QDialog *Session::dialog() const
{
    QDialog *top = nullptr;
    const auto hasKeys = [&] {
        top = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (top)
            top->activateWindow();
        return top && QApplication::activeWindow() == top;
    };
    return eventually(hasKeys) ? top : nullptr;
}

QString Session::dialogText() const
{
    QStringList texts;
    if (const QDialog *top = dialog()) {
        for (const QLabel *label : top->findChildren<QLabel *>()) {
            if (label->isVisible())
                texts.append(label->text());
        }
    }
    return texts.join(u'\n');
}

bool Session::answer(const QString &button) const
{
    const auto isOffered = [&] {
        return QApplication::activeModalWidget() && findButton(QApplication::activeModalWidget(), button);
    };
    return eventually(isOffered) && clickButton(dialog(), button);
}

bool Session::chooseFile(const QString &path) const
{
    const auto isUp = [] {
        return qobject_cast<QFileDialog *>(QApplication::activeModalWidget()) != nullptr;
    };
    if (!eventually(isUp) || !dialog())
        return false;
    const QPointer<QDialog> files = dialog();
    pressKey(Qt::Key_A, Qt::ControlModifier);
    typeText(path);
    if (QApplication::activePopupWidget())
        QApplication::activePopupWidget()->close();
    typeText("\n");
    return eventually([&] { return !files; });
}

QString Session::dragIn(const QString &type, const QString &container) const
{
    const ui::Views shown = views();
    QPoint from;
    if (!eventually([&] { return !(from = revealType(shown.palette, type)).isNull(); }))
        return {};
    const std::optional<QPoint> to =
        container.isEmpty() ? emptyPlace(shown.canvas) : nodePoint(shown.canvas, container);
    if (!to)
        return {};
    const QStringList before = document()->blueprint()->nodes.names();
    QWidget *list = viewportOf(shown.palette);
    drag(list, from, list->mapFromGlobal(shown.canvas->viewport()->mapToGlobal(*to)));
    if (!settle())
        return {};
    QStringList added = document()->blueprint()->nodes.names();
    added.removeIf([&](const QString &node) { return before.contains(node); });
    return added.value(0);
}

bool Session::wire(const QString &source, const QString &target, const QString &search) const
{
    const auto count = [&] { return document()->blueprint()->nodes.find(source)->relationships.size(); };
    const qsizetype before = count();
    ui::DesignCanvas *canvas = views().canvas;
    if (!clickNode(source))
        return false;
    drag(canvas->viewport(), handlePoint(canvas, source), nodePoint(canvas, target));
    if (!eventually([canvas] { return canvas->findChild<ui::Picker *>() != nullptr; }))
        return false;
    typeText(search + u'\n');
    return eventually([&] { return count() > before; }) && settle();
}

bool Session::clickNode(const QString &node) const
{
    ui::CanvasView *canvas =
        m_window->findChild<ui::DesignPage *>()->isVisible() ? views().canvas : m_window->console()->canvas();
    if (!eventually([&] { return canvas->isVisible() && !nodePoint(canvas, node).isNull(); }))
        return false;
    QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {}, nodePoint(canvas, node));
    QTest::qWait(0);
    return canvas->selection().nodes == QStringList{node};
}

bool Session::clickInInspector(const QString &name) const
{
    const ui::Inspector *inspector = views().inspector;
    QWidget *widget = nullptr;
    if (!eventually([&] { return (widget = inspector->findChild<QWidget *>(name)) && widget->isVisible(); }))
        return false;
    if (auto *scroll = inspector->findChild<QScrollArea *>())
        scroll->ensureWidgetVisible(widget);
    QTest::mouseClick(widget, Qt::LeftButton);
    return true;
}

bool Session::fillIn(const QString &field, const QString &text) const
{
    // The value may be written in an import.
    const auto texts = [this] {
        QString all;
        for (const ui::TextDocument *open : m_workspace.documents())
            all += open->text();
        return all;
    };
    const QString before = texts();
    const auto isShown = [this](const QString &name) {
        return settle() && views().inspector->findChild<QWidget *>("label:" + name);
    };
    // Each step down the path may be in a closed section, and there among "N more".
    for (int depth = 1; depth <= field.count(u'.'); ++depth) {
        const QString section = field.section(u'.', 0, depth - 1);
        const QString member = field.section(u'.', 0, depth);
        if (!isShown(member) && !isShown("more:" + section) && !clickInInspector("label:" + section))
            return false;
        if (!isShown(member) && !clickInInspector("label:more:" + section))
            return false;
    }
    if (!settle() || !clickInInspector(field))
        return false;
    pressKey(Qt::Key_A, Qt::ControlModifier);
    typeText(text + u'\n');
    return eventually([&] { return texts() != before; }) && settle();
}

bool Session::appendToSource(const QString &text) const
{
    if (!settle())
        return false;
    pressKey(Qt::Key_4, Qt::AltModifier);
    pressKey(Qt::Key_End, Qt::ControlModifier);
    typeText(text);
    return settle() && document()->text().endsWith(text);
}

bool Session::waitForRun(int count) const
{
    return eventually([&] {
        return deployment().executions.size() == count && !deployment().executions.last().isActive();
    });
}

} // namespace cyano::test
