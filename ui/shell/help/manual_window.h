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

private:
    void listPages();
    void filterPages();
    void findNext();

    QLineEdit *m_search;
    QListWidget *m_contents;
    PageView *m_page;
};

} // namespace cyano::ui
