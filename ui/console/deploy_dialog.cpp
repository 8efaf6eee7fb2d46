#include "ui/console/deploy_dialog.h"

#include "core/edit/saving.h"
#include "core/yaml/emitter.h"
#include "ui/console/inputs_form.h"
#include "ui/theme/prompts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace cyano::ui {

using theme::unit;

QString listFindings(const Diagnostics &findings, Severity severity)
{
    constexpr qsizetype mostListed = 5;
    QStringList lines;
    for (const Diagnostic &finding : findings) {
        if (finding.severity == severity)
            lines.append(finding.message());
    }
    if (lines.size() > mostListed)
        lines = lines.first(mostListed) << DeployDialog::tr("And %1 more.").arg(lines.size() - mostListed);
    return lines.join(u'\n');
}

DeployDialog::DeployDialog(targets::Target *target, DeploySource source, QWidget *parent)
    : QDialog(parent),
      m_target(target),
      m_source(std::move(source)),
      m_name(new QLineEdit),
      m_inputs(new InputsForm(m_source.blueprint)),
      m_secretsColumn(new QVBoxLayout),
      m_banner(new Banner),
      m_deploy(new QPushButton(m_source.save ? tr("Save and Deploy") : tr("Deploy")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Deploy"));
    m_name->setObjectName("deploymentName");
    m_name->setAccessibleName(tr("Deployment name"));

    auto *form = new QWidget;
    auto *fields = new QVBoxLayout(form);
    fields->setContentsMargins(5 * unit, 4 * unit, 5 * unit, 4 * unit);
    fields->setSpacing(unit);
    fields->addWidget(new Label(tr("Deployment name")));
    fields->addWidget(m_name);
    fields->addLayout(m_secretsColumn);
    if (!m_source.blueprint->inputs.isEmpty()) {
        auto *heading = new QHBoxLayout;
        heading->addWidget(new Label(tr("Inputs"), Font::Caption, Role::SecondaryText), 1);
        for (const auto &[text, slot] : {std::pair(tr("Load…"), &DeployDialog::loadInputs),
                                         std::pair(tr("Save…"), &DeployDialog::saveInputs)}) {
            auto *button = new QPushButton(text);
            button->setAutoDefault(false);
            setButtonKind(button, ButtonKind::Link);
            connect(button, &QPushButton::clicked, this, slot);
            heading->addWidget(button);
        }
        fields->addSpacing(3 * unit);
        fields->addLayout(heading);
    }
    fields->addWidget(m_inputs);
    fields->addStretch();
    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(form);
    scroll->setFocusPolicy(Qt::NoFocus);
    connect(qApp, &QApplication::focusChanged, form, [scroll, form](QWidget *, QWidget *now) {
        if (now && form->isAncestorOf(now))
            scroll->ensureWidgetVisible(now);
    });

    auto *title = new Label(tr("Deploy %1").arg(QFileInfo(blueprintPath()).fileName()), Font::Title);
    title->setContentsMargins(5 * unit, 4 * unit, 5 * unit, 4 * unit);
    auto *cancel = new QPushButton(tr("Cancel"));
    cancel->setAutoDefault(false);
    auto *buttons = new QHBoxLayout;
    buttons->setContentsMargins(5 * unit, 3 * unit, 5 * unit, 3 * unit);
    buttons->setSpacing(2 * unit);
    buttons->addWidget(new Label(tr("Target: %1").arg(target->name()), Font::Body, Role::SecondaryText), 1);
    buttons->addWidget(cancel);
    buttons->addWidget(m_deploy);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget *part :
         std::initializer_list<QWidget *>{title, makeHairline(), scroll, m_banner, makeHairline()})
        column->addWidget(part);
    column->addLayout(buttons);
    m_deploy->setDefault(true);
    setButtonKind(m_deploy, ButtonKind::Primary);
    constexpr int width = 130 * unit;
    const int formHeight = std::max(form->heightForWidth(width), form->sizeHint().height());
    resize(width, std::min(formHeight + 32 * unit, parent->window()->height() * 9 / 10));
    m_name->setFocus();

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_deploy, &QPushButton::clicked, this, &DeployDialog::deploy);
    suggestName({});
    target->deployments({this, [this](const Result<QList<targets::DeploymentSummary>> &existing) {
                             if (existing && !m_name->isModified() && m_deploy->isEnabled())
                                 suggestName(*existing);
                         }});
}

void DeployDialog::reject()
{
    if (m_deploy->isEnabled())
        QDialog::reject();
}

QString DeployDialog::blueprintPath() const
{
    return m_source.blueprint->document().file()->path();
}

void DeployDialog::suggestName(const QList<targets::DeploymentSummary> &existing)
{
    static const QRegularExpression unusable("[^A-Za-z0-9_-]+");
    const QFileInfo file(blueprintPath());
    const QString stem =
        (file.baseName() == u"blueprint" ? file.dir().dirName() : file.baseName()).replace(unusable, "-");
    const QString base = stem.isEmpty() || !stem.front().isLetter() ? QStringLiteral("deployment") : stem;
    QString name = base;
    const auto isTaken = [&](const targets::DeploymentSummary &summary) {
        return summary.deployment.id == name;
    };
    for (int number = 2; std::ranges::any_of(existing, isTaken); ++number)
        name = base + u'-' + QString::number(number);
    m_name->setText(name);
    m_name->selectAll();
}

void DeployDialog::loadInputs()
{
    const QStringList filters{tr("Inputs (*.yaml *.yml *.json)")};
    chooseFileToOpen(
        this, tr("Load Inputs"), QFileInfo(blueprintPath()).path(), filters, [this](const QString &path) {
            const Result<SourceFilePtr> file = SourceFile::read(path);
            if (!file)
                return refuse(file.error());
            const yaml::DocumentPtr document = yaml::Document::parse(*file);
            if (!document->isValid()) {
                const Diagnostic &fault = document->diagnostics().first();
                return refuse(
                    tr("Line %1: %2").arg(QString::number(fault.range.start().line), fault.message()));
            }
            if (!document->value().isMap())
                return refuse(tr("The file should map the names of inputs to their values."));
            m_banner->hide();
            if (const QStringList unknown = m_inputs->setValues(document->value().map()); !unknown.isEmpty())
                m_banner->showMessage(
                    Role::Warning,
                    tr("Left out, since the blueprint has no such inputs: %1.").arg(unknown.join(", ")));
        });
}

void DeployDialog::saveInputs()
{
    const QString suggestion = QFileInfo(blueprintPath()).dir().filePath("inputs.yaml");
    chooseFileToSave(this, tr("Save Inputs, Except Passwords"), suggestion, {tr("Inputs (*.yaml *.yml)")},
                     [this](const QString &path) {
                         const SourceFile file(path, yaml::toYaml(Value(m_inputs->valuesToSave())), false);
                         if (const Result<> saved = edit::saveFile(file, path); !saved)
                             refuse(saved.error());
                     });
}

void DeployDialog::deploy()
{
    m_banner->hide();
    const std::optional<ValueMap> inputs = m_inputs->checkedValues();
    if (!inputs)
        return;
    if (const Result<> saved = m_source.save ? m_source.save() : Result<>(); !saved)
        return refuse(saved.error());
    m_deploy->setEnabled(false);
    const targets::DeployRequest request{m_name->text().trimmed(), blueprintPath(), m_source.imports,
                                         *inputs};
    storeSecrets(m_secrets.keys(), [this, request] {
        m_target->deploy(request,
                         {this, [this, id = request.deploymentId](const Result<targets::Launch> &launch) {
                              takeLaunch(id, launch);
                          }});
    });
}

void DeployDialog::storeSecrets(QStringList names, const std::function<void()> &then)
{
    names.removeIf([this](const QString &name) { return m_secrets[name]->text().isEmpty(); });
    if (names.isEmpty())
        return then();
    const QString name = names.takeFirst();
    m_target->setSecret(name, m_secrets[name]->text(), {this, [this, names, then](const Result<> &stored) {
                                                            if (stored)
                                                                storeSecrets(names, then);
                                                            else
                                                                refuse(stored.error());
                                                        }});
}

void DeployDialog::takeLaunch(const QString &deploymentId, const Result<targets::Launch> &launch)
{
    if (!launch)
        return refuse(launch.error());
    if (!launch->executionId.isEmpty()) {
        accept();
        emit launched(deploymentId, launch->findings);
        return;
    }
    for (const Diagnostic &finding : launch->findings) {
        if (finding.code == u"missing-secret")
            askForSecret(finding.subject);
    }
    refuse(listFindings(launch->findings, Severity::Error));
}

void DeployDialog::askForSecret(const QString &name)
{
    if (m_secrets.contains(name))
        return;
    auto *field = new QLineEdit;
    field->setEchoMode(QLineEdit::Password);
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setObjectName("secret:" + name);
    field->setAccessibleName(name);
    field->addAction(theme::icon("lock", Role::Function), QLineEdit::LeadingPosition);
    if (m_secrets.isEmpty()) {
        m_secretsColumn->addSpacing(3 * unit);
        m_secretsColumn->addWidget(
            new Label(tr("Secrets, kept in your keychain"), Font::Caption, Role::SecondaryText));
    }
    m_secretsColumn->addWidget(new Label(name));
    m_secretsColumn->addWidget(field);
    if (m_secrets.isEmpty())
        field->setFocus();
    m_secrets.insert(name, field);
}

void DeployDialog::refuse(const QString &reason)
{
    m_banner->showMessage(Role::Failed, reason);
    m_deploy->setEnabled(true);
}

} // namespace cyano::ui
