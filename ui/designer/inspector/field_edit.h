#pragma once

#include "ui/designer/inspector/row.h"

#include <QLineEdit>

namespace cyano::ui {

class TermPopup;

/// One line of a form, with a chip before the text and completion.
class FieldEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit FieldEdit(QWidget *parent);

    /// Takes all but the text.
    void configure(const Box &box, int rightMargin);
    void offerTerms(bool all);

signals:
    /// A completion has been taken, and nothing more is needed.
    void completed();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QRect chipRect() const;
    /// The last is the one being typed.
    QStringList items() const;
    void take(const edit::Term &term);

    Box m_box;
    TermPopup *m_popup = nullptr;
};

} // namespace cyano::ui
