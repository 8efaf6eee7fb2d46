#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/plugins/terraform/formats/add_slipstream.h"
#include "ui/console/run/form_dialog.h"

class QComboBox;

namespace cyano::ui {

class DesignCanvas;
class DiffView;
class Document;

/// Shows what would give one of a module's machines the slipstream, and then makes that edit.
class SlipstreamDialog : public FormDialog
{
    Q_OBJECT

public:
    SlipstreamDialog(Document *document, const dsl::Node &module, QWidget *parent);

private:
    void takeCandidates(const Result<QList<terraform::Candidate>> &candidates);
    void showChosen();
    void add();

    Document *m_document;
    QComboBox *m_machines;
    DiffView *m_diff;
    QPushButton *m_add;
    QList<terraform::Candidate> m_candidates;
};

/// Adds the command to the menu of the canvas's Terraform modules.
void offerSlipstream(DesignCanvas *canvas);

} // namespace cyano::ui
