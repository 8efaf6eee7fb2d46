#pragma once

#include "ui/common/theme/prompts.h"
#include "ui/console/run/pick.h"

#include <QWidget>

namespace cyano::ui {

/// Something that the console has worked out, in steps, with what can be done about it.
struct Note
{
    struct Step
    {
        QString text;
        /// Where a click leads.
        Pick pick;
        bool isCode = false;
        /// The conclusion, which has no number.
        bool isVerdict = false;
        /// A quieter line beneath, and where that leads.
        QString reason;
        Pick reasonPick;

        bool operator==(const Step &) const = default;
    };

    Role role = Role::Warning;
    QString title;
    QList<Step> steps;
    QList<Answer> answers;
};

/// A tinted card that shows a Note, and is hidden while the note has no title.
class NoteCard : public QWidget
{
    Q_OBJECT

public:
    explicit NoteCard(const QString &name, QWidget *parent = nullptr);

    void setNote(const Note &given);

signals:
    void picked(const cyano::ui::Pick &pick);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget *makeContent();

    Note m_note;
    QWidget *m_content = nullptr;
};

} // namespace cyano::ui
