#include "tests/e2e/session/console_user.h"

#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/console/run/fact_list.h"
#include "ui/console/run/note_card.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QDialog>
#include <QMenu>
#include <QQuickItem>
#include <QQuickWidget>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

namespace cyano::test {

namespace {

/// Says what was there instead, if it never comes.
bool comesToHold(const std::function<QString()> &shown, const QString &text)
{
    if (eventually([&] { return shown().contains(text); }))
        return true;
    qWarning().noquote() << "Instead of" << text << "there is:" << shown();
    return false;
}

} // namespace

QString ConsoleUser::logText() const
{
    const QAbstractItemModel *log = part<QTableView>("log")->model();
    QStringList lines;
    for (int row = 0; row < log->rowCount(); ++row)
        lines.append(log->index(row, 0).data().toString());
    return lines.join(u'\n');
}

bool ConsoleUser::logShows(const QString &text) const
{
    return comesToHold([this] { return logText(); }, text);
}

bool ConsoleUser::nodeShows(const QString &node, const QString &text) const
{
    return comesToHold(
        [&]() -> QString {
            const ui::RunStatus status = statusOn(canvas(), node);
            return status.text + u'\n' + status.detail;
        },
        text);
}

bool ConsoleUser::noteSays(const QString &card, const QString &text) const
{
    const auto *note = part<ui::NoteCard>(card);
    return comesToHold([note] { return wordsIn(note); }, text);
}

bool ConsoleUser::listShows(const QString &list, const QString &text) const
{
    return comesToHold(
        [&] {
            QStringList shown;
            for (const ui::FactList *each : window()->findChildren<ui::FactList *>(list)) {
                for (const ui::Fact &fact : each->isVisible() ? each->facts() : ui::Facts())
                    shown << fact.title << fact.detail << fact.aside;
            }
            shown.removeAll(QString());
            return shown.join(u'|');
        },
        text);
}

bool ConsoleUser::treeShows(const QString &tree, const QString &name, const QString &value) const
{
    return comesToHold(
        [&]() -> QString {
            const QTreeWidgetItem *item = part<QTreeWidget>(tree)->findItems(name, Qt::MatchExactly).value(0);
            return item ? item->text(1) + u'|' + item->data(0, Qt::AccessibleDescriptionRole).toString()
                        : QString("nothing");
        },
        value);
}

QQuickItem *ConsoleUser::quickItem(const QString &page, const QString &text) const
{
    QQuickItem *item = nullptr;
    const auto isLaidOut = [&] {
        const auto *shown = part<QQuickWidget>(page);
        item = shown && shown->isVisible() ? findQuickButton(shown->rootObject(), text) : nullptr;
        // A list makes its first row before it has room to show it.
        for (const QQuickItem *above = item; above; above = above->parentItem()) {
            if (above->clip() && above->height() <= 0)
                return false;
        }
        return item && item->width() > item->height() && item->height() > 0;
    };
    return eventually(isLaidOut) ? item : nullptr;
}

bool ConsoleUser::clickQuick(const QString &page, const QString &text) const
{
    const QQuickItem *item = quickItem(page, text);
    if (item)
        QTest::mouseClick(part<QQuickWidget>(page), Qt::LeftButton, {},
                          item->mapToScene(item->boundingRect().center()).toPoint());
    return item;
}

bool ConsoleUser::deploy(const QString &button) const
{
    // A dialog stays open, and swallows clicks, until what it saves is stored.
    const auto isClear = [] { return !QApplication::activeModalWidget(); };
    const auto pressDeploy = [this] {
        const QString text = findButton(window(), "Deploy") ? QString("Deploy") : QString("Deploy Another");
        return findButton(window(), text) && clickButton(window(), text);
    };
    return eventually(isClear) && settle() && eventually(pressDeploy) && answer(button)
           && eventually([this] { return canvas()->isVisible(); });
}

bool ConsoleUser::clickTab(const QString &title) const
{
    return eventually([&] {
        for (QTabBar *bar : console()->findChildren<QTabBar *>()) {
            for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
                if (bar->isTabVisible(tab) && bar->tabText(tab) == title) {
                    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                    return true;
                }
            }
        }
        return false;
    });
}

ui::CanvasView *ConsoleUser::canvasOnShow() const
{
    return window()->findChild<ui::DesignPage *>()->isVisible() ? views().canvas : canvas();
}

bool ConsoleUser::clickEdge(const ui::EdgeId &edge) const
{
    ui::CanvasView *shown = canvasOnShow();
    if (!eventually([&] { return !edgePoint(shown, edge).isNull(); }))
        return false;
    QTest::mouseClick(shown->viewport(), Qt::LeftButton, {}, edgePoint(shown, edge));
    return shown->selection().edges == QList{edge};
}

bool ConsoleUser::chooseOnCanvas(const QStringList &entries) const
{
    QContextMenuEvent key(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(canvasOnShow()->viewport(), &key);
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    for (const QString &entry : entries) {
        QAction *action =
            menu && eventually([menu] { return menu->isVisible(); }) ? findAction(menu, entry) : nullptr;
        if (!action) {
            qWarning() << "The menu does not offer" << entry;
            return false;
        }
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        menu = QMenu::menuInAction(action);
    }
    return true;
}

bool ConsoleUser::fill(const QString &field, const QString &text) const
{
    QWidget *editor = nullptr;
    if (!dialog() || !eventually([&] {
            return (editor = dialog()->findChild<QWidget *>(field)) && editor->isVisible();
        }))
        return false;
    editor->setFocus(Qt::MouseFocusReason);
    pressKey(Qt::Key_A, Qt::ControlModifier);
    typeText(text);
    return true;
}

bool ConsoleUser::press(Qt::Key key) const
{
    window()->activateWindow();
    if (!eventually([this] { return QApplication::activeWindow() == window(); }))
        return false;
    pressKey(key);
    return true;
}

} // namespace cyano::test
