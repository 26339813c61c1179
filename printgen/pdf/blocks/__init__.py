"""The nodes of a document as blocks of HTML, which can be measured one by one and stacked."""
