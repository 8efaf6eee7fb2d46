#include "ui/shell/window/status_bar.h"

#include "ui/common/document/document.h"
#include "ui/common/theme/advice.h"
#include "ui/common/theme/widgets.h"
#include "ui/designer/problems/remedies.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

namespace {
constexpr int noticeMs = 6000;
}

StatusBar::StatusBar(Remedies *remedies, QWidget *parent)
    : QStatusBar(parent),
      m_remedies(remedies),
      m_icon(makeIconButton("check", tr("Show the problems"))),
      m_message(new Label({}, Font::Small)),
      m_remedy(new QPushButton),
      m_figures(new Label({}, Font::Small, Role::SecondaryText))
{
    setSizeGripEnabled(false);
    m_icon->setIconSize({14, 14});
    m_icon->setFixedSize(5 * unit, 5 * unit);
    m_icon->setFocusPolicy(Qt::TabFocus);
    m_message->setObjectName("statusMessage");
    m_message->setElideMode(Qt::ElideRight);
    setButtonKind(m_remedy, ButtonKind::Link);
    QFont link = theme::font(Font::Small);
    link.setWeight(QFont::DemiBold);
    m_remedy->setFont(link);
    m_remedy->setFocusPolicy(Qt::TabFocus);

    auto *content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    content->setFixedHeight(5 * unit);
    auto *row = new QHBoxLayout(content);
    row->setContentsMargins(2 * unit, 0, 2 * unit, 0);
    row->setSpacing(unit);
    row->addWidget(m_icon);
    row->addWidget(m_message);
    row->addWidget(m_remedy);
    row->addStretch();
    row->addWidget(m_figures);
    addPermanentWidget(content, 1);

    m_noticeTimer.setSingleShot(true);
    connect(&m_noticeTimer, &QTimer::timeout, this, [this] { notify({}); });
    connect(m_icon, &QToolButton::clicked, this, &StatusBar::problemsRequested);
    // Called on a copy, since applying it offers the next remedy.
    connect(m_remedy, &QPushButton::clicked, this,
            [this] { std::invoke(std::function<void()>{m_applyRemedy}); });
    refresh();
}

void StatusBar::addBanner(QWidget *banner)
{
    static_cast<QBoxLayout *>(m_icon->parentWidget()->layout())->insertWidget(0, banner);
}

void StatusBar::showDocument(Document *document)
{
    if (m_document != document) {
        if (m_document)
            disconnect(m_document, &Document::snapshotChanged, this, &StatusBar::refresh);
        if (document)
            connect(document, &Document::snapshotChanged, this, &StatusBar::refresh);
        m_document = document;
        m_cursor = {};
    }
    m_facts = {};
    refresh();
}

void StatusBar::showFacts(const QString &left, const QString &right)
{
    showDocument(nullptr);
    m_facts = {left, right};
    refresh();
}

void StatusBar::showCursor(int line, int column)
{
    m_cursor = {line, column};
    refresh();
}

void StatusBar::notify(const QString &message)
{
    m_notice = message;
    if (!message.isEmpty())
        m_noticeTimer.start(noticeMs);
    refresh();
}

void StatusBar::refresh()
{
    m_applyRemedy = {};
    m_icon->setVisible(m_document || !m_notice.isEmpty());
    if (!m_notice.isEmpty()) {
        m_icon->setIcon(theme::icon("info", Role::Accent));
        m_message->setText(inWindowWords(m_notice));
    } else if (m_document) {
        showVerdict();
    } else {
        m_message->setText(m_facts.first);
    }
    m_remedy->setVisible(bool(m_applyRemedy));
    m_message->setToolTip(theme::plainToolTip(m_message->text()));
    if (!m_document)
        return m_figures->setText(m_facts.second);

    const dsl::Blueprint &blueprint = *m_document->blueprint();
    QStringList figures{tr("%n nodes", nullptr, int(blueprint.nodes.size())), blueprint.language,
                        tr("Ln %1, Col %2").arg(m_cursor.line).arg(m_cursor.column)};
    if (m_document->file()->lineEnding() == u"\r\n")
        figures.append("CRLF");
    m_figures->setText(figures.join(QStringLiteral("  ·  ")));
}

void StatusBar::showVerdict()
{
    const Diagnostics &problems = m_document->diagnostics();
    if (problems.isEmpty()) {
        const bool isKnown = m_document->isCurrent() || m_document->blueprint()->document().root();
        m_icon->setIcon(isKnown ? theme::icon("check", Role::Done) : theme::icon("waiting"));
        m_message->setText(isKnown ? tr("No problems") : tr("Reading the blueprint and its imports…"));
        return;
    }
    const Diagnostic &worst = *std::ranges::min_element(problems, {}, &Diagnostic::severity);
    m_icon->setIcon(theme::icon(glyphFor(worst.severity).icon, glyphFor(worst.severity).role));
    m_message->setText(inWindowWords(worst.summary));
    const Remedy remedy = m_remedies->forProblem(m_document, worst).value(0);
    m_remedy->setText(QString(remedy.title).replace(u'&', "&&"));
    m_applyRemedy = remedy.apply;
}

} // namespace cyano::ui
