#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace cyano::ui {

class PageView;

/// The manual that is built into the program, with its contents and a search of its text.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent = nullptr);

    /// Brings up the one manual that a window has: at a page such as `tutorial.md`, or else where it was
    /// left.
    static void showFor(QWidget *window, const QString &page = {});

private:
    void listPages();
    void filterPages();
    void findNext();

    QLineEdit *m_search;
    QListWidget *m_contents;
    PageView *m_page;
};

} // namespace cyano::ui
