#include "ui/console/pages/source_panel.h"

#include "ui/common/source/code_edit.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/run/open_deployment.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QTextBlock>

namespace cyano::ui {

SourcePanel::SourcePanel(OpenDeployment *deployment, QWidget *parent)
    : QWidget(parent),
      m_deployment(deployment),
      m_text(new CodeEdit(Language::Yaml)),
      m_tools(new QWidget(this)),
      m_place(new Label({}, Font::Small, Role::SecondaryText))
{
    m_text->setObjectName("deployedSource");
    m_text->setAccessibleName(tr("The blueprint as it was deployed"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->document()->setDocumentMargin(3 * theme::unit);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_text);

    auto *edit = new QPushButton(tr("Edit in Design"));
    setButtonKind(edit, ButtonKind::Link);
    m_place->setElideMode(Qt::ElideLeft);
    m_place->setMinimumWidth(54 * theme::unit);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    row->addWidget(m_place);
    row->addWidget(edit);

    connect(edit, &QPushButton::clicked, this, [this] { emit editRequested(rangeAtCursor()); });
    connect(m_text, &CodeEdit::cursorPositionChanged, this, &SourcePanel::pickAtCursor);
    connect(deployment, &OpenDeployment::picked, this, &SourcePanel::showPick);
    connect(deployment, &OpenDeployment::blueprintChanged, this, [this, edit] {
        edit->setVisible(!m_deployment->blueprintFile().isEmpty());
        showPick(nullptr);
    });
    connect(Theme::instance(), &Theme::changed, this, [this] { showPick(this); });
}

void SourcePanel::showEvent(QShowEvent *)
{
    showPick(nullptr);
}

void SourcePanel::showPick(const QObject *origin)
{
    if (!isVisible())
        return;
    const QSignalBlocker quiet(m_text);
    const dsl::BlueprintPtr &blueprint = m_deployment->view().blueprint;
    const SourceRange &range = m_deployment->pick().range;
    const SourceFilePtr file = origin == this    ? m_file
                               : range.isValid() ? range.file
                               : blueprint       ? blueprint->document().file()
                                                 : nullptr;
    if (std::exchange(m_file, file) != file)
        m_text->setPlainText(file ? file->text() : QString());
    // A blueprint that is known only by its nodes has no text, and the first problem says why.
    m_text->setPlaceholderText(m_deployment->view().problems.value(0));

    const auto cursorAt = [this](int line) {
        return QTextCursor(m_text->document()->findBlockByNumber(line - 1));
    };
    QList<QTextEdit::ExtraSelection> lines;
    if (range.isValid() && range.file == file) {
        QTextCharFormat tint;
        tint.setBackground(theme::color(Role::SelectedRow));
        tint.setProperty(QTextFormat::FullWidthSelection, true);
        const int first = range.start().line;
        const int last = file->positionAt(std::max(range.begin, range.end - 1)).line;
        for (int line = first; line <= last; ++line)
            lines.append({cursorAt(line), tint});
        if (origin != this) {
            m_text->setTextCursor(cursorAt(first));
            m_text->centerCursor();
        }
    }
    m_text->setExtraSelections(lines);
    m_text->markText({}, Qt::CaseSensitive);
    m_place->setText(file ? tr("%1:%2, as deployed")
                                .arg(QFileInfo(file->path()).fileName(),
                                     QString::number(m_text->textCursor().blockNumber() + 1))
                          : QString());
}

SourceRange SourcePanel::rangeAtCursor() const
{
    if (!m_file)
        return {};
    // Any place on a line stands for what the line says.
    const int line = std::min(m_text->textCursor().blockNumber() + 1, m_file->lineCount());
    const QStringView text = m_file->lineText(line);
    const int end = m_file->lineStart(line) + int(text.size());
    const auto isIndent = [](QChar character) { return character == u' ' || character == u'-'; };
    const int start = m_file->lineStart(line) + int(std::ranges::find_if_not(text, isIndent) - text.begin());
    return {m_file, start, std::min(start + 1, end)};
}

void SourcePanel::pickAtCursor()
{
    if (m_file)
        m_deployment->select({.range = rangeAtCursor()}, this);
}

} // namespace cyano::ui
