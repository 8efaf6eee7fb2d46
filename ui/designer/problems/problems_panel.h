#pragma once

#include <QWidget>

class QBoxLayout;
class QTreeView;

namespace cyano::ui {

class Document;
class EmptyState;
class Label;
class ProblemModel;
class Remedies;

/// Lists a blueprint's problems. The current one is explained beneath, with its remedies.
class ProblemsPanel : public QWidget
{
    Q_OBJECT

public:
    ProblemsPanel(Document *document, Remedies *remedies, QWidget *parent = nullptr);

    QTreeView *list() const { return m_list; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void explainCurrent();
    void selectNodeOfCurrent();
    void showMenu(const QPoint &position);

    Document *m_document;
    Remedies *m_remedies;
    ProblemModel *m_model;
    QTreeView *m_list;
    EmptyState *m_empty;
    QWidget *m_footer;
    Label *m_detail;
    QBoxLayout *m_buttons;
};

} // namespace cyano::ui
