#include "ui/console/pages/deploy_dialog.h"
#include "ui/common/document/file_names.h"

#include "core/base/threads.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/input_sources.h"
#include "core/blueprint/edit/saving.h"
#include "core/blueprint/yaml/emitter.h"
#include "ui/common/theme/prompts.h"
#include "ui/console/pages/inputs_form.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace cyano::ui {

using theme::unit;

namespace {

Result<ValueMap> readInputs(const QString &path)
{
    const dsl::GivenValues given = dsl::readValuesFile(path);
    const auto fault = std::ranges::find(given.diagnostics, Severity::Error, &Diagnostic::severity);
    if (fault == given.diagnostics.end())
        return given.values;
    if (fault->range.file->text().isEmpty())
        return fail(fault->message());
    return fail(
        DeployDialog::tr("Line %1: %2").arg(QString::number(fault->range.start().line), fault->message()));
}

Result<ValueMap> readTypedLabels(const QString &text)
{
    ValueMap labels;
    for (const QString &label : text.split(u',')) {
        if (label.trimmed().isEmpty())
            continue;
        const QString key = label.section(u':', 0, 0).trimmed();
        const QString value = label.section(u':', 1).trimmed();
        if (key.isEmpty() || value.isEmpty())
            return fail(Tr::tr("The label '%1' is not written as key:value.").arg(label.trimmed()));
        labels.insert({key, Value(labels)[key].list() + ValueList{value}});
    }
    return labels;
}

} // namespace

DeployDialog::DeployDialog(targets::Target *target, DeploySource source, QWidget *parent)
    : LaunchDialog(tr("Deploy %1").arg(distinctName(source.blueprint->document().file()->path(), {}, 1)),
                   target, {}, parent),
      m_source(std::move(source)),
      m_name(new QLineEdit),
      m_labels(new QLineEdit),
      m_inputs(new InputsForm(m_source.blueprint, m_source.blueprint->inputs))
{
    m_name->setObjectName("deploymentName");
    m_name->setAccessibleName(tr("Deployment name"));
    form()->addWidget(new Label(m_name->accessibleName()));
    form()->addWidget(m_name);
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
        form()->addSpacing(2 * unit);
        form()->addLayout(heading);
    }
    form()->addWidget(m_inputs);
    m_labels->setObjectName("deploymentLabels");
    m_labels->setAccessibleName(tr("Labels"));
    m_labels->setPlaceholderText(tr("Optional, as key:value, key:value"));
    form()->addWidget(new Label(m_labels->accessibleName()));
    form()->addWidget(m_labels);
    finishForm(*m_source.blueprint, {.breakpoints = m_source.breakpoints},
               m_source.save ? tr("Save and Deploy") : tr("Deploy"));
    setSavesFirst(bool(m_source.save));
    m_name->setFocus();

    suggestName({});
    // Until the target answers, the suggested name may be taken.
    holdBack(true);
    const auto avoidTaken = [this](const Result<targets::DeploymentPage> &existing) {
        if (existing && !m_name->isModified() && !isBusy())
            suggestName(existing->summaries);
        holdBack(false);
        checkSoon();
    };
    target->deployments().find({.search = m_name->text(), .limit = 500}).then(this, avoidTaken);
    connect(m_name, &QLineEdit::textEdited, this, &DeployDialog::checkSoon);
    connect(m_labels, &QLineEdit::textEdited, this, &DeployDialog::checkSoon);
    connect(m_inputs, &InputsForm::changed, this, &DeployDialog::checkSoon);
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
    chooseFileToOpen(this, tr("Load Inputs"), QFileInfo(blueprintPath()).path(),
                     {tr("Inputs (*.yaml *.yml *.json)")}, [this](const QString &path) {
                         runInBackground(
                             this, [path] { return readInputs(path); },
                             [this](const Result<ValueMap> &values) { takeInputs(values); });
                     });
}

void DeployDialog::takeInputs(const Result<ValueMap> &values)
{
    if (!values)
        return refuse(values.error());
    banner()->hide();
    if (const QStringList unknown = m_inputs->setValues(*values); !unknown.isEmpty())
        banner()->showMessage(
            Role::Warning,
            tr("Left out, since the blueprint has no such inputs: %1.").arg(unknown.join(", ")));
}

void DeployDialog::saveInputs()
{
    const auto save = [this](const QString &path) {
        runInBackground(
            this,
            [path, text = yaml::toYaml(Value(m_inputs->valuesToSave()))] {
                return edit::saveFile(SourceFile(path, text, false), path);
            },
            [this](const Result<> &saved) {
                if (!saved)
                    refuse(saved.error());
            });
    };
    chooseFileToSave(this, tr("Save Inputs, Except Passwords"),
                     QFileInfo(blueprintPath()).dir().filePath("inputs.yaml"), {tr("Inputs (*.yaml *.yml)")},
                     save);
}

bool DeployDialog::prepare()
{
    if (!m_inputs->checkedValues())
        return false;
    if (const Result<ValueMap> labels = readTypedLabels(m_labels->text()); !labels) {
        refuse(labels.error());
        m_labels->setFocus();
        return false;
    }
    if (const Result<> saved = m_source.save ? m_source.save() : Result<>(); !saved) {
        refuse(saved.error());
        return false;
    }
    m_source.save = nullptr;
    setSavesFirst(false);
    return true;
}

QString DeployDialog::deploymentId() const
{
    return m_name->text().trimmed();
}

Async<targets::Launch> DeployDialog::send(targets::Target &to, const model::RunOptions &options,
                                          bool checkOnly)
{
    const Result<ValueMap> labels = readTypedLabels(m_labels->text());
    return to.deployments().deploy(
        {.deploymentId = deploymentId(),
         .blueprintPath = blueprintPath(),
         .imports = checkOnly && m_source.save ? m_source.unsavedImports : m_source.imports,
         .inputs = m_inputs->values(),
         .labels = labels ? *labels : ValueMap(),
         .options = options,
         .checkOnly = checkOnly});
}

} // namespace cyano::ui
