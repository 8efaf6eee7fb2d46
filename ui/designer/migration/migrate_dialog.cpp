#include "ui/designer/migration/migrate_dialog.h"

#include "core/base/threads.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/migration/patch.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/advice.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSyntaxHighlighter>

namespace cyano::ui {

namespace {

using migration::Leftover;

/// Tints the lines of a unified diff. Each also starts with its sign, so colour never works alone.
class PatchColours : public QSyntaxHighlighter
{
public:
    explicit PatchColours(QTextDocument *document) : QSyntaxHighlighter(document)
    {
        connect(Theme::instance(), &Theme::changed, this, &QSyntaxHighlighter::rehighlight);
    }

protected:
    void highlightBlock(const QString &text) override
    {
        QTextCharFormat format;
        if (text.startsWith(u"--- ") || text.startsWith(u"+++ "))
            format.setFontWeight(QFont::DemiBold);
        else if (text.startsWith(u'@'))
            format.setForeground(theme::color(Role::SecondaryText));
        else if (text.startsWith(u'+') || text.startsWith(u'-'))
            format.setBackground(theme::tint(text.startsWith(u'+') ? Role::Done : Role::Failed));
        setFormat(0, int(text.size()), format);
    }
};

QPlainTextEdit *makeReadingPane(const QString &objectName, const QString &accessibleName)
{
    auto *pane = new QPlainTextEdit;
    pane->setObjectName(objectName);
    pane->setAccessibleName(accessibleName);
    pane->setReadOnly(true);
    pane->setTabChangesFocus(true);
    return pane;
}

QString nameFrom(const dsl::Blueprint &blueprint, const QString &path)
{
    return QFileInfo(blueprint.document().file()->path()).dir().relativeFilePath(path);
}

bool hasSameTexts(const dsl::Blueprint &a, const dsl::Blueprint &b)
{
    const auto textOf = [](const dsl::BlueprintFile &file) { return file.document->file()->text(); };
    return std::ranges::equal(a.files, b.files, {}, textOf, textOf);
}

/// The newest version of its own dialect if it is not there yet, and else the newest of all.
QString likelyTarget(const dsl::Blueprint &blueprint)
{
    const QString &newest = dsl::newestLanguage(blueprint.dialect).name;
    return blueprint.language == newest ? dsl::languages().last().name : newest;
}

} // namespace

MigrateDialog::MigrateDialog(Document *document, QWidget *parent)
    : QDialog(parent),
      m_document(document),
      m_target(new QComboBox),
      m_summary(new Label),
      m_difference(makeReadingPane("difference", tr("Changes"))),
      m_leftoversCaption(new Label(tr("Not carried over"), Font::Caption, Role::SecondaryText)),
      m_leftovers(makeReadingPane("leftovers", tr("Not carried over"))),
      m_go(new QPushButton(tr("&Migrate")))
{
    using theme::unit;
    setWindowTitle(tr("Migrate %1").arg(QFileInfo(document->path()).fileName()));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const dsl::Language &language : dsl::languages())
        m_target->addItem(language.name, language.name);
    m_target->addItem(tr("OpenStack's version 3 names"), migration::openStackTarget);
    m_target->setCurrentIndex(m_target->findData(likelyTarget(*document->blueprint())));
    m_target->setAccessibleName(tr("Version to move to"));
    auto *caption = new Label(tr("Move from %1 to").arg(document->blueprint()->language));
    m_summary->setWordWrap(true);
    m_difference->setFont(theme::font(Font::Mono));
    m_difference->setLineWrapMode(QPlainTextEdit::NoWrap);
    new PatchColours(m_difference->document());
    auto *cancel = new QPushButton(tr("Cancel"));
    cancel->setAutoDefault(false);

    auto *choice = new QHBoxLayout;
    choice->setSpacing(2 * unit);
    choice->addWidget(caption);
    choice->addWidget(m_target);
    choice->addStretch();
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(2 * unit);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_go);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(5 * unit, 5 * unit, 5 * unit, 4 * unit);
    column->setSpacing(3 * unit);
    column->addLayout(choice);
    column->addWidget(m_summary);
    column->addWidget(m_difference, 2);
    column->addWidget(m_leftoversCaption);
    column->addWidget(m_leftovers, 1);
    column->addLayout(buttons);
    resize(200 * unit, 155 * unit);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_go, &QPushButton::clicked, this, &MigrateDialog::migrate);
    connect(m_target, &QComboBox::currentIndexChanged, this, &MigrateDialog::requestPreview);
    connect(document, &Document::snapshotChanged, this, &MigrateDialog::requestPreview);
    connect(document, &QObject::destroyed, this, &QDialog::reject);
    m_target->setFocus();
    requestPreview();
}

void MigrateDialog::requestPreview()
{
    const int request = ++m_request;
    if (m_document->isBroken())
        return showOnly(tr("The blueprint is not valid YAML. Mend that first."));
    showOnly(tr("Working out the changes…"));
    const auto work = [blueprint = m_document->blueprint(), target = m_target->currentData().toString(),
                       imports = m_document->workspace()->importOptions()]() -> Result<Preview> {
        const Result<migration::Migration> migration = migration::migrate(*blueprint, target, imports);
        if (!migration)
            return migration.failure();
        QString difference;
        for (const edit::FileEdits &each : migration->edits.byFile(*blueprint))
            difference += migration::unifiedDiff(each, nameFrom(*blueprint, each.file->path()));
        return Preview{blueprint, *migration, difference.remove(u'\r').trimmed()};
    };
    inBackground(work).then(this, [this, request](const Result<Preview> &preview) {
        if (request == m_request)
            preview ? showPreview(*preview) : showOnly(preview.error());
    });
}

void MigrateDialog::showOnly(const QString &message)
{
    m_summary->setText(inWindowWords(message));
    m_difference->clear();
    showLeftovers({});
    m_go->setEnabled(false);
}

void MigrateDialog::showPreview(const Preview &preview)
{
    m_preview = preview;
    const migration::Migration &migration = preview.migration;
    const bool breaks = migration.has(Leftover::Kind::Error);
    const qsizetype fileCount = migration.edits.byFile(*preview.blueprint).size();
    m_summary->setText(
        fileCount == 0 ? tr("There is nothing to change.")
        : breaks ? tr("The blueprint would have new errors, which you would have to mend.")
                 : tr("Files that would change: %1. Nothing is saved yet, and one Undo takes it all back.")
                       .arg(fileCount));
    m_difference->setPlainText(preview.difference);
    showLeftovers(migration.leftovers);
    m_go->setText(breaks ? tr("&Migrate Anyway") : tr("&Migrate"));
    setButtonKind(m_go, breaks ? ButtonKind::Danger : ButtonKind::Primary);
    m_go->setDefault(!breaks);
    m_go->setEnabled(fileCount > 0);
}

void MigrateDialog::showLeftovers(const QList<Leftover> &leftovers)
{
    m_leftovers->clear();
    m_leftoversCaption->setVisible(!leftovers.isEmpty());
    m_leftovers->setVisible(!leftovers.isEmpty());
    QTextCharFormat strong;
    strong.setFont(theme::font(Font::Strong));
    QTextCursor cursor(m_leftovers->document());
    cursor.beginEditBlock();
    for (qsizetype i = 0; i < leftovers.size(); ++i) {
        const Leftover &each = leftovers[i];
        if (i == 0 || leftovers[i - 1].kind != each.kind)
            cursor.insertText(QString(i == 0 ? 0 : 2, u'\n') + migration::headingOf(each.kind), strong);
        const QString place = each.range.isValid() ? nameFrom(*m_preview.blueprint, each.range.path())
                                                         + QString(":%1: ").arg(each.range.start().line)
                                                   : QString();
        cursor.insertText(u"\n• "_qs + place + inWindowWords(each.text), QTextCharFormat());
    }
    cursor.endEditBlock();
    m_leftovers->moveCursor(QTextCursor::Start);
}

void MigrateDialog::migrate()
{
    const auto edit = [preview = m_preview](const dsl::Blueprint &blueprint) -> edit::EditResult {
        if (!hasSameTexts(blueprint, *preview.blueprint))
            return fail(tr("The blueprint has changed since the preview, so it was not migrated."));
        return preview.migration.edits;
    };
    m_document->run({.title = tr("Migrate to %1").arg(m_target->currentText()), .edit = edit});
    accept();
}

} // namespace cyano::ui
