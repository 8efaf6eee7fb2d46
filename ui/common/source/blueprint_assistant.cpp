#include "ui/common/source/blueprint_assistant.h"

#include "core/blueprint/assist/insertion.h"
#include "core/blueprint/assist/outside_knowledge.h"
#include "core/blueprint/edit/assistance.h"
#include "core/blueprint/edit/script_assistance.h"
#include "core/blueprint/edit/script_place.h"
#include "core/blueprint/library/plugin_imports.h"
#include "ui/common/document/document.h"
#include "ui/common/document/quick_fixes.h"
#include "ui/common/document/workspace.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/term_popup.h"
#include "ui/common/theme/advice.h"
#include "ui/common/theme/icons.h"

#include <QMenu>
#include <QTextBlock>
#include <QToolTip>

namespace cyano::ui {

namespace {

Role roleOf(Severity severity)
{
    return severity == Severity::Error     ? Role::Failed
           : severity == Severity::Warning ? Role::Warning
                                           : Role::Accent;
}

QString paragraph(const QString &text)
{
    return "<p style='white-space:pre-wrap; margin:2px'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace

BlueprintAssistant::BlueprintAssistant(SourceEditor *editor, Document *blueprint)
    : QObject(editor), m_editor(editor), m_blueprint(blueprint), m_popup(new TermPopup(editor))
{
    editor->viewport()->installEventFilter(this);
    editor->viewport()->setMouseTracking(true);
    connect(blueprint, &Document::snapshotChanged, this, &BlueprintAssistant::takeDiagnostics);
    connect(m_popup, &TermPopup::taken, this, &BlueprintAssistant::insertTerm);
    connect(editor, &SourceEditor::marginClicked, this, &BlueprintAssistant::popUpFixes);
    connect(editor->source(), &TextDocument::written, m_popup, &QWidget::hide);
    connect(editor, &SourceEditor::typed, this, [this](const QString &text) {
        const QStringView signs =
            isScript(m_editor->cursorOffset()) ? QStringView(u"_.-${:'\" ") : QStringView(u"_.*");
        const bool continuesWord =
            text.size() == 1 && (text[0].isLetterOrNumber() || signs.contains(text[0]));
        if (continuesWord || (text == u"\b" && m_popup->isVisible()))
            offerTerms(false);
        else
            m_popup->hide();
    });
    takeDiagnostics();
}

void BlueprintAssistant::takeDiagnostics()
{
    constexpr qsizetype mostMarked = 500;
    const SourceFilePtr &file = m_editor->source()->file();
    QList<Problem> problems;
    QList<SourceEditor::Mark> marks;
    SourceFilePtr matched = file;
    for (const Diagnostic &diagnostic : m_blueprint->diagnostics()) {
        const SourceRange &range = diagnostic.range;
        if (range.path() != file->path() || problems.size() == mostMarked)
            continue;
        // The old marks have followed the typing, which these have not. Newer ones are on their way.
        if (range.file != matched && range.file->text() != file->text())
            return;
        matched = range.file;
        const int line = range.start().line;
        const int lineEnd = file->lineStart(line) + int(file->lineText(line).size());
        const int begin = std::max(file->lineStart(line), std::min(range.begin, lineEnd - 1));
        problems.append(
            {diagnostic, m_editor->cursorFor(begin, std::min(std::max(range.end, begin + 1), lineEnd))});
        marks.append({problems.last().range, roleOf(diagnostic.severity)});
    }
    m_problems = problems;
    m_editor->setMarks(marks);
}

bool BlueprintAssistant::isScript(int offset) const
{
    return m_editor->language() == Language::Script
           || edit::inlineScriptAt(*m_editor->source()->file(), offset);
}

const dsl::Blueprint &BlueprintAssistant::blueprintOfScript() const
{
    const QString &path = m_editor->source()->path();
    if (m_blueprint->workspace() && !edit::usesScript(*m_blueprint->blueprint(), path)) {
        for (const Document *other : m_blueprint->workspace()->blueprints()) {
            if (edit::usesScript(*other->blueprint(), path))
                return *other->blueprint();
        }
    }
    return *m_blueprint->blueprint();
}

void BlueprintAssistant::offerTerms(bool asked)
{
    const SourceFile &file = *m_editor->source()->file();
    const int offset = m_editor->cursorOffset();
    const auto offer = [&](const edit::Terms &terms, const QString &typed, int begin) {
        const QRect word = m_editor->cursorRect(m_editor->cursorFor(begin, begin));
        m_popup->offer(
            terms, typed,
            {m_editor->viewport()->mapToGlobal(word.topLeft() - QPoint(2 * theme::unit, 0)), word.size()},
            asked);
    };
    if (m_editor->isReadOnly())
        return m_popup->hide();
    if (isScript(offset)) {
        const auto [begin, end, terms] =
            edit::completeScript(blueprintOfScript(), file, offset, assist::outsideKnowledge());
        return offer(asked || offset == end ? terms : edit::Terms(), file.text().mid(begin, offset - begin),
                     begin);
    }
    const edit::Place place = edit::placeAt(file, offset);
    const QString typed = place.word.left(std::max(0, offset - place.begin));
    if (!asked && (typed.isEmpty() || offset < place.end))
        return m_popup->hide();
    offer(edit::termsAt(*m_blueprint->blueprint(), file, place, assist::outsideKnowledge()), typed,
          place.begin);
}

void BlueprintAssistant::insertTerm(const edit::Term &term)
{
    const SourceFilePtr file = m_editor->source()->file();
    const auto replace = [&](const auto &word) {
        QTextCursor cursor = m_editor->cursorFor(word.begin, word.end);
        cursor.insertText(assist::insertionOf(term, *file, word.end));
        m_editor->setTextCursor(cursor);
    };
    if (isScript(m_editor->cursorOffset()))
        replace(edit::scriptPlaceAt(*file, m_editor->cursorOffset()));
    else
        replace(edit::placeAt(*file, m_editor->cursorOffset()));
}

std::optional<edit::Term> BlueprintAssistant::termAt(const QTextCursor &cursor) const
{
    const SourceFile &file = *m_editor->source()->file();
    const int offset = m_editor->offsetOf(cursor.position());
    if (isScript(offset))
        return edit::scriptTermAt(blueprintOfScript(), file, offset, assist::outsideKnowledge());
    return edit::termAt(*m_blueprint->blueprint(), file, edit::placeAt(file, offset),
                        assist::outsideKnowledge());
}

void BlueprintAssistant::goToDefinition()
{
    const auto term = termAt(m_editor->textCursor());
    if (term && term->definition.isValid())
        m_blueprint->reveal(term->definition);
    else
        m_blueprint->notify(tr("Nothing here has a definition to go to."));
}

void BlueprintAssistant::addFixes(QMenu *menu)
{
    for (const Problem &problem : std::as_const(m_problems)) {
        if (problem.range.block() != m_editor->textCursor().block() || !m_blueprint->workspace())
            continue;
        if (library::catalogueCanMend(problem.diagnostic)) {
            menu->addAction(theme::icon("fix"), tr("Get It…"), this,
                            [this] { emit m_blueprint->workspace()->pluginsWanted(m_blueprint); });
        }
        for (const QuickFix &fix : problem.diagnostic.fixes) {
            menu->addAction(theme::icon("fix"), QString(fix.title).replace(u'&', "&&"), this,
                            [this, diagnostic = problem.diagnostic, fix] {
                                applyQuickFix(m_blueprint, diagnostic, fix);
                            });
        }
    }
}

void BlueprintAssistant::showFixes()
{
    popUpFixes(m_editor->viewport()->mapToGlobal(m_editor->cursorRect().bottomLeft()));
}

void BlueprintAssistant::popUpFixes(const QPoint &globalPosition)
{
    auto *menu = new QMenu(m_editor);
    addFixes(menu);
    if (menu->isEmpty()) {
        for (const Problem &problem : std::as_const(m_problems)) {
            if (problem.range.block() == m_editor->textCursor().block())
                m_blueprint->notify(problem.diagnostic.message());
        }
        return menu->deleteLater();
    }
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(globalPosition);
    menu->setActiveAction(menu->actions().constFirst());
}

std::optional<QTextCursor> BlueprintAssistant::cursorUnder(const QPoint &point) const
{
    const QTextCursor cursor = m_editor->cursorForPosition(point);
    const int reach = m_editor->fontMetrics().averageCharWidth();
    if (!m_editor->cursorRect(cursor).adjusted(-reach, 0, reach, 0).contains(point))
        return {};
    return cursor;
}

QString BlueprintAssistant::hoverText(const QTextCursor &cursor) const
{
    QString html;
    for (const Problem &problem : m_problems) {
        if (cursor.position() < problem.range.selectionStart()
            || cursor.position() > problem.range.selectionEnd())
            continue;
        html += paragraph(inWindowWords(problem.diagnostic.message()));
        const QString fix = library::catalogueCanMend(problem.diagnostic)
                                ? tr("Get It…")
                                : problem.diagnostic.fixes.value(0).title;
        if (!fix.isEmpty())
            html += "<i>" + paragraph(tr("Alt+Return: %1").arg(fix)) + "</i>";
    }
    if (const auto term = termAt(cursor); term && !(term->detail + term->description).isEmpty()) {
        html += "<p style='margin:2px'><b>" + term->name.toHtmlEscaped() + "</b>&nbsp; "
                + term->detail.toHtmlEscaped() + "</p>";
        if (!term->description.isEmpty())
            html += paragraph(term->description.trimmed());
    }
    return html;
}

bool BlueprintAssistant::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const auto cursor = cursorUnder(help->pos());
        QToolTip::showText(help->globalPos(), cursor ? hoverText(*cursor) : QString(), m_editor);
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Wheel)
        m_popup->hide();
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;

    const auto *mouse = static_cast<QMouseEvent *>(event);
    const auto cursor = mouse->modifiers() == Qt::ControlModifier ? cursorUnder(mouse->pos()) : std::nullopt;
    const auto term = cursor ? termAt(*cursor) : std::nullopt;
    const bool isLink = term && term->definition.isValid();
    m_editor->viewport()->setCursor(isLink ? Qt::PointingHandCursor : Qt::IBeamCursor);
    if (isLink && mouse->button() == Qt::LeftButton)
        QMetaObject::invokeMethod(
            this, [this, term] { m_blueprint->reveal(term->definition); }, Qt::QueuedConnection);
    return false;
}

} // namespace cyano::ui
