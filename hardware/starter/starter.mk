# Included by ../Makefile, whose variables it uses.

.PHONY: starter
starter: $(TOOLS)
	$(RUN) hardware.starter
	$(STAMP) starter --sources 'hardware/starter/*.py' hardware/starter/catalogue.csv \
		hardware/magnets/magnet.py assets/fonts/FiraSans-Medium.ttf \
		--outputs $(foreach files,*.pdf *.png *.toml parts.csv README.md,'hardware/starter/$(files)')
