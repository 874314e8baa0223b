from sisugen.pdf.forms.embedded_source import EmbeddedSheet as EmbeddedSheet
