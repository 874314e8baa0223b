from sisugen.pdf.forms.reader import read_filled as read_filled
