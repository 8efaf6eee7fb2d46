#include "ui/console/terraform/slipstream_dialog.h"

#include "core/base/threads.h"
#include "core/blueprint/dsl/known_values.h"
#include "core/plugins/terraform/formats/board.h"
#include "core/plugins/terraform/formats/plan.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/terraform/diff_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QPushButton>

namespace cyano::ui {

using terraform::Candidate;

namespace {

Result<QList<Candidate>> findCandidates(const dsl::BlueprintPtr &written, const QString &node)
{
    const dsl::Blueprint blueprint = dsl::withKnownInputs(*written, {});
    const Value &config = blueprint.nodes.find(node)->properties["resource_config"];
    const QString &location =
        (config["source"].isMap() ? config["source"]["location"] : config["source"]).string();
    const QString source = QDir::isAbsolutePath(location) ? location : blueprint.resourcePath(location);
    if (location.isEmpty() || !QFileInfo(source).isDir())
        return fail(SlipstreamDialog::tr(
                        "The source of '%1' is not a folder on this machine, so its files cannot be edited.")
                        .arg(node));
    const QList<Candidate> candidates = terraform::slipstreamCandidates(
        terraform::Configuration::read(source + u'/' + config["source_path"].string()));
    if (candidates.isEmpty())
        return fail(SlipstreamDialog::tr(
                        "'%1' has no aws_instance, google_compute_instance or Azure virtual machine.")
                        .arg(node));
    return candidates;
}

} // namespace

SlipstreamDialog::SlipstreamDialog(Document *document, const dsl::Node &module, QWidget *parent)
    : FormDialog(tr("Add the Agent to a Machine of %1").arg(module.name),
                 tr("A machine that exists may be replaced."), parent),
      m_document(document),
      m_machines(new QComboBox),
      m_diff(new DiffView(tr("The change"), 0)),
      m_add(addButton(tr("Add"), [this] { add(); }))
{
    m_machines->setAccessibleName(tr("Machine"));
    m_diff->setMinimumHeight(72 * theme::unit);
    m_add->setEnabled(false);
    addCaption(form(), tr("Machine"));
    form()->addWidget(m_machines);
    addCaption(form(), tr("The change"));
    form()->addWidget(m_diff);
    fitForm();
    resize(190 * theme::unit, height());
    m_machines->setFocus();
    connect(m_machines, &QComboBox::currentIndexChanged, this, &SlipstreamDialog::showChosen);
    connect(document, &QObject::destroyed, this, &QDialog::close);
    runInBackground(this, std::bind_front(findCandidates, document->blueprint(), module.name),
                    std::bind_front(&SlipstreamDialog::takeCandidates, this));
}

void SlipstreamDialog::takeCandidates(const Result<QList<Candidate>> &candidates)
{
    if (!candidates)
        return refuse(candidates.error());
    m_candidates = *candidates;
    for (const Candidate &candidate : *candidates)
        m_machines->addItem(candidate.address);
    const auto open =
        std::ranges::find_if(*candidates, [](const Candidate &each) { return bool(each.text); });
    if (open != candidates->end())
        m_machines->setCurrentIndex(int(open - candidates->begin()));
}

void SlipstreamDialog::showChosen()
{
    const Candidate &chosen = m_candidates.at(m_machines->currentIndex());
    m_add->setEnabled(bool(chosen.text));
    if (!chosen.text) {
        m_diff->setDiff({});
        return banner()->showMessage(Role::Warning, chosen.text.error());
    }
    banner()->hide();
    const QString name = QFileInfo(m_document->path()).dir().relativeFilePath(chosen.file->path());
    m_diff->setDiff("# " + name + u'\n' + terraform::lineDiff(chosen.file->text(), *chosen.text).join(u'\n'));
}

void SlipstreamDialog::add()
{
    const Candidate &chosen = m_candidates.at(m_machines->currentIndex());
    const QString &before = chosen.file->text();
    // It is always one insertion.
    const int at = int(std::ranges::mismatch(before, *chosen.text).in1 - before.begin());
    const TextEdit insertion{at, at, chosen.text->mid(at, chosen.text->size() - before.size())};
    const auto edited = m_document->workspace()->applyFix(
        {tr("Add the agent to %1").arg(chosen.address), chosen.file, {insertion}});
    if (!edited)
        return refuse(edited.error());
    m_document->reveal({(*edited)->file(), at, at});
    accept();
}

void offerSlipstream(DesignCanvas *canvas)
{
    QObject::connect(canvas, &CanvasView::menuAboutToShow, canvas, [canvas](QMenu *menu) {
        const dsl::BlueprintPtr blueprint = canvas->document()->blueprint();
        const QStringList &selected = canvas->selection().nodes;
        const dsl::Node *node = selected.size() == 1 ? blueprint->nodes.find(selected.first()) : nullptr;
        if (node && node->derivesFrom(terraform::moduleType)) {
            menu->addAction(
                SlipstreamDialog::tr("Add the Agent to a Machine…"), canvas, [canvas, name = node->name] {
                    if (const dsl::Node *module = canvas->document()->blueprint()->nodes.find(name))
                        (new SlipstreamDialog(canvas->document(), *module, canvas))->open();
                });
        }
    });
}

} // namespace cyano::ui
