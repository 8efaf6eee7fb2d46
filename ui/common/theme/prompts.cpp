#include "ui/common/theme/prompts.h"

#include "core/base/tr.h"
#include "ui/common/theme/advice.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>
#include <QRegularExpression>

namespace cyano::ui {

using theme::unit;

namespace {

void prompt(QWidget *parent, const theme::Glyph &glyph, const QString &summary, const QString &detail,
            const QList<Answer> &answers)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QStringLiteral("Cyanotype"));
    auto *tile = new Tile;
    tile->setGlyph(glyph);
    auto *texts = new QVBoxLayout;
    for (Label *label : {new Label(summary, Font::Title),
                         new Label(inWindowWords(detail), Font::Body, Role::SecondaryText)}) {
        label->setWordWrap(true);
        label->setMinimumWidth(96 * unit);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        texts->addWidget(label);
    }
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (const Answer &answer : answers) {
        auto *button = new QPushButton(answer.text, dialog);
        setButtonKind(button, answer.kind);
        buttons->addWidget(button);
        if (answer.kind == ButtonKind::Primary)
            button->setFocus();
        QObject::connect(button, &QPushButton::clicked, dialog, [dialog, chosen = answer.chosen] {
            dialog->accept();
            if (chosen)
                chosen();
        });
    }
    texts->addSpacing(2 * unit);
    texts->addLayout(buttons);
    auto *row = new QHBoxLayout(dialog);
    row->setSizeConstraint(QLayout::SetFixedSize);
    row->setSpacing(4 * unit);
    texts->setSpacing(2 * unit);
    row->addWidget(tile, 0, Qt::AlignTop);
    row->addLayout(texts);
    dialog->open();
}

QFileDialog *makeFileDialog(QWidget *parent, const QString &title, const QString &path,
                            const PathChosen &chosen)
{
    auto *dialog = new QFileDialog(parent, title, path);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the dialog has gone before the answer opens another.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void ask(QWidget *parent, const QString &question, const QString &detail, const QList<Answer> &answers)
{
    prompt(parent, {"warning", Role::Warning}, question, detail, QList<Answer>{{Tr::tr("Cancel")}} + answers);
}

void showError(QWidget *parent, const QString &summary, const QString &detail, const QList<Answer> &answers)
{
    prompt(parent, {"error", Role::Failed}, summary, detail, QList<Answer>{{Tr::tr("Close")}} + answers);
}

void chooseFileToOpen(QWidget *parent, const QString &title, const QString &folder,
                      const QStringList &filters, const PathChosen &chosen)
{
    QFileDialog *dialog = makeFileDialog(parent, title, folder, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(filters + QStringList{Tr::tr("All files (*)")});
    dialog->open();
}

void chooseFileToSave(QWidget *parent, const QString &title, const QString &suggestion,
                      const QStringList &filters, const PathChosen &chosen)
{
    QFileDialog *dialog = makeFileDialog(parent, title, suggestion, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    const auto takeEnding = [dialog](const QString &filter) {
        static const QRegularExpression firstEnding(R"(\*\.([\w.]+))");
        dialog->setDefaultSuffix(firstEnding.match(filter).captured(1));
    };
    takeEnding(filters.value(0));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeEnding);
    dialog->open();
}

void chooseFolder(QWidget *parent, const QString &title, const QString &folder, const PathChosen &chosen)
{
    QFileDialog *dialog = makeFileDialog(parent, title, folder, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

} // namespace cyano::ui
