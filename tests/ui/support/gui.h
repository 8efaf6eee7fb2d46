#pragma once

#include "ui/common/document/document.h"

#include <QTemporaryDir>
#include <QTest>

class QAbstractButton;
class QAbstractItemView;

namespace cyano::test {

/// Generous, since it is only ever reached by a test that fails.
inline constexpr int patienceMs = 60'000;

/// Text saved as blueprint.yaml in a folder of its own, opened offline, and compiled.
class OpenBlueprint
{
public:
    /// `others` are further files, by relative path.
    explicit OpenBlueprint(const QString &text, const QMap<QString, QString> &others = {});
    ~OpenBlueprint();

    ui::Document *document() const { return m_document; }
    ui::Document *operator->() const { return m_document; }
    QString filePath(const QString &relative) const { return m_folder.filePath(relative); }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<ui::Workspace> m_workspace;
    ui::Document *m_document = nullptr;
};

/// Until every change has been applied and compiled.
[[nodiscard]] bool waitForSnapshot(const ui::Document *document);
/// Shows a window in the theme, and waits until it takes keys.
[[nodiscard]] bool showWindow(QWidget *window, QSize size = {});

/// Presses, moves in steps and releases. All events go to `widget`, as under a mouse grab.
/// For a view, pass its viewport.
void drag(QWidget *widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
/// Moves the pointer with the buttons held, or with none to hover.
void moveMouse(QWidget *widget, QPoint to, Qt::MouseButtons buttons = {},
               Qt::KeyboardModifiers modifiers = {});
/// Types into whatever has the focus, popups included. A newline is Return, and a tab is Tab.
void typeText(const QString &text);
void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

/// What the labels and buttons in it say, a line each.
QString wordsIn(const QWidget *parent);
/// The text of the label with this object name.
QString labelText(const QWidget *parent, const QString &name);
/// The rows of the first list in it.
QStringList rowsIn(const QWidget *parent);

/// The visible, enabled button with this text or accessible name, or null.
QAbstractButton *findButton(const QWidget *parent, const QString &text);
/// Waits for such a button, and clicks it.
[[nodiscard]] bool clickButton(const QWidget *parent, const QString &text);
/// Waits for a row with this text at any depth, scrolls to it and clicks it.
[[nodiscard]] bool clickRow(QAbstractItemView *view, const QString &text);

} // namespace cyano::test
