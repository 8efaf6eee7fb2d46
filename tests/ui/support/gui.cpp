#include "tests/ui/support/gui.h"

#include "tests/support/files.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>

namespace cyano::test {

namespace {

QWidget *keyboardTarget()
{
    if (QWidget *popup = QApplication::activePopupWidget())
        return popup->focusWidget() ? popup->focusWidget() : popup;
    return QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
}

} // namespace

OpenBlueprint::OpenBlueprint(const QString &text, const QMap<QString, QString> &others)
    : m_workspace(
          std::make_unique<ui::Workspace>(library::ImportOptions{.offline = true}, m_folder.filePath("bin")))
{
    ui::Theme::instance();
    for (const auto &[relative, content] : others.asKeyValueRange())
        writeFile(filePath(relative), content.toUtf8());
    const auto document = m_workspace->openBlueprint(writeFile(filePath("blueprint.yaml"), text.toUtf8()));
    if (!document || !waitForSnapshot(*document))
        qFatal("A test's own blueprint does not open");
    m_document = *document;
}

OpenBlueprint::~OpenBlueprint() = default;

bool waitForSnapshot(const ui::Document *document)
{
    return QTest::qWaitFor([document] { return document->isCurrent(); }, patienceMs);
}

bool showWindow(QWidget *window, QSize size)
{
    ui::Theme::instance();
    if (size.isValid())
        window->resize(size);
    window->show();
    window->activateWindow();
    // A dialog's QWindow counts as active for as long as its parent's is, so that cannot be waited for.
    return QTest::qWaitFor([window] { return QApplication::activeWindow() == window->window(); }, patienceMs);
}

void moveMouse(QWidget *widget, QPoint to, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, buttons, modifiers);
    QApplication::sendEvent(widget, &event);
}

void drag(QWidget *widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    constexpr int steps = 8;
    moveMouse(widget, from, {}, modifiers);
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    for (int step = 1; step <= steps; ++step)
        moveMouse(widget, from + (to - from) * step / steps, Qt::LeftButton, modifiers);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
}

void typeText(const QString &text)
{
    for (const QChar character : text) {
        if (character == u'\n')
            pressKey(Qt::Key_Return);
        else if (character == u'\t')
            pressKey(Qt::Key_Tab);
        else
            QTest::sendKeyEvent(QTest::Click, keyboardTarget(), Qt::Key(character.toUpper().unicode()),
                                QString(character), {});
    }
}

void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(keyboardTarget(), key, modifiers);
}

QString wordsIn(const QWidget *parent)
{
    QStringList lines;
    for (const QWidget *part : parent->findChildren<QWidget *>()) {
        const QString text = part->property("text").toString();
        if (part->isVisible())
            lines.append(text.isEmpty() ? part->accessibleName() : text);
    }
    return lines.join(u'\n');
}

QString labelText(const QWidget *parent, const QString &name)
{
    return parent->findChild<QLabel *>(name)->text();
}

QStringList rowsIn(const QWidget *parent)
{
    const QAbstractItemModel *model = parent->findChild<QAbstractItemView *>()->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row)
        rows.append(model->index(row, 0).data().toString());
    return rows;
}

QAbstractButton *findButton(const QWidget *parent, const QString &text)
{
    for (QAbstractButton *button : parent->findChildren<QAbstractButton *>()) {
        const bool named = button->text().remove(u'&') == text || button->accessibleName() == text;
        if (named && button->isVisible() && button->isEnabled())
            return button;
    }
    return nullptr;
}

bool clickButton(const QWidget *parent, const QString &text)
{
    QAbstractButton *button = nullptr;
    if (!QTest::qWaitFor([&] { return (button = findButton(parent, text)) != nullptr; }, patienceMs))
        return false;
    // A button that has only just been shown has no size yet.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // A check box answers only near its box and its text.
    QTest::mouseClick(button, Qt::LeftButton, {},
                      QPoint(std::min(10, button->width() / 2), button->height() / 2));
    return true;
}

bool clickRow(QAbstractItemView *view, const QString &text)
{
    QModelIndexList found;
    const auto appears = [&] {
        found = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1,
                                     Qt::MatchExactly | Qt::MatchRecursive);
        return !found.isEmpty();
    };
    if (!QTest::qWaitFor(appears, patienceMs))
        return false;
    view->scrollTo(found.first());
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(found.first()).center());
    return true;
}

} // namespace cyano::test
