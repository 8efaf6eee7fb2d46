#pragma once

#include "core/blueprint/edit/vocabulary.h"

#include <QListWidget>

namespace cyano::ui {

/// Completions under a text field, which keeps the focus. The arrows choose one, and Return or Tab takes it.
/// While none is chosen Tab takes the first, and Return is the field's own.
class TermPopup : public QListWidget
{
    Q_OBJECT

public:
    explicit TermPopup(QWidget *field);

    /// Shows the terms that match, under a rectangle of the screen, or hides if there are none.
    void offer(const edit::Terms &terms, const QString &typed, const QRect &anchor, bool chooseFirst = false);

signals:
    void taken(const cyano::edit::Term &term);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool handleKey(int key);
    void take(int row);

    edit::Terms m_terms;
};

} // namespace cyano::ui
