# Installing, and the source archive. No installed file names the prefix, so an installation can be moved.
PREFIX ?= /usr/local
LIBDIR ?= lib

LIB_FOLDER = $(patsubst $(PREFIX)/%,%,$(LIBDIR))
# Quoted for the shell. A ~ is expanded here, since not every shell does so after PREFIX=.
ROOT = '$(subst ','\'',$(DESTDIR)$(if $(filter ~ ~/%,$(firstword $(PREFIX))),$(subst ~,$(HOME),$(PREFIX)),$(PREFIX)))'
LIB_ROOT = $(ROOT)/$(LIB_FOLDER)
PUT := install -C -m 644 -D -t
# Copies the files below the folders $(1) that pass the test $(2) of find, to the same paths below $(3).
put_tree = find -L $(1) -type f $(2) -printf '%H %P\n' | while read -r folder file; do \
    install -C -m 644 -D $$folder/$$file $(3)/$$file || exit; done

INSTALLED_SHARED = swivel $(if $(HAVE_MPI),swivel_mpi)
INSTALLED_STATIC = $(INSTALLED_SHARED) $(if $(HAVE_FORTRAN),swivel_fortran) $(if $(HAVE_MPI_FORTRAN),swivel_mpi_fortran)
INSTALLED_PACKAGES = swivel $(if $(HAVE_MPI),swivel-mpi) $(if $(HAVE_FORTRAN),swivel-fortran)

# Outside the system's own folders, programs find the libraries through their run path.
RUN_PATH = $(if $(filter /usr,$(PREFIX)),,-Wl,-rpath,$${libdir})
FILL_IN = sed -e 's|@VERSION@|$(VERSION)|; s|@ABI_VERSION@|$(ABI_VERSION)|; s|@LIB@|$(LIB_FOLDER)|; s|@RUN_PATH@|$(RUN_PATH)|' \
    -e 's|@UP@|$(shell realpath -ms --relative-to=/$(LIB_FOLDER) /)|' \
    -e 's|@HAS_MPI@|$(if $(HAVE_MPI),ON,OFF)|; s|@HAS_FORTRAN@|$(if $(HAVE_FORTRAN),ON,OFF)|' \
    -e 's|@HAS_MPI_FORTRAN@|$(if $(HAVE_MPI_FORTRAN),ON,OFF)|' \
    -e 's|@MPI_FORTRAN_LIBS@|$(if $(HAVE_MPI_FORTRAN),-lswivel_mpi_fortran -lswivel_fortran)|'
fill_in = for file in $(1); do $(FILL_IN) packaging/$$file.in | install -m 644 -D /dev/stdin $(2)/$$file || exit; done

.PHONY: install dist
install: all ## install below PREFIX (default /usr/local); also takes DESTDIR and LIBDIR
	@$(if $(filter /%,$(LIB_FOLDER)),$(error LIBDIR must lie below PREFIX))
	@install -C -D -t $(ROOT)/bin $(BUILD)/bin/swivel $(if $(LUA_LIBS),$(GEN))
	@$(call put_tree,runtime/include $(wildcard out/*/include),-name '*.h',$(ROOT)/include)
	@$(if $(HAVE_FORTRAN),$(PUT) $(ROOT)/include/swivel/modules $(MODULE_FOLDER)/*mod)
	@$(PUT) $(LIB_ROOT) $(INSTALLED_STATIC:%=$(BUILD)/lib/lib%.a)
	@for file in $(INSTALLED_SHARED:%=lib%.so); do install -C $(BUILD)/lib/$$file $(LIB_ROOT)/$$file.$(VERSION) && \
	    ln -sf $$file.$(VERSION) $(LIB_ROOT)/$$file.$(ABI_VERSION) && ln -sf $$file.$(ABI_VERSION) $(LIB_ROOT)/$$file || exit; done
	@$(call fill_in,$(INSTALLED_PACKAGES:%=%.pc),$(LIB_ROOT)/pkgconfig)
	@$(call fill_in,swivel-config.cmake swivel-config-version.cmake,$(LIB_ROOT)/cmake/swivel)
	@$(PUT) $(LIB_ROOT)/cmake/swivel packaging/swivel-targets.cmake
	@$(if $(LUA_LIBS),$(call put_tree,$(BUILD)/share,! -name '*.[ch]',$(ROOT)/share))
	@$(PUT) $(ROOT)/share/doc/swivel LICENSE CHANGELOG.md $(wildcard docs/*.md docs/*.svg)
	@$(PUT) $(ROOT)/share/doc/swivel/reference docs/reference/*.md
	@echo "Installed $(INSTALLED_PACKAGES) $(VERSION) in "$(ROOT)

dist: ## write the last commit as a source archive in the build folder
	@mkdir -p $(BUILD)
	git archive --prefix=swivel-$(VERSION)/ -o $(BUILD)/swivel-$(VERSION).tar.gz HEAD

# The suite tries an installation that was staged under DESTDIR, and so is not where it was meant to be.
.PHONY: staged check-packages
test-install: staged
staged: all
	@rm -rf $(BUILD)/staged && $(MAKE) -s install DESTDIR=$(BUILD)/staged PREFIX='/opt/my swivel' >/dev/null

check-packages: dist ## build outside programs from the archive, and from a git URL with CMake and fpm (minutes)
	sh tests/install/packages.sh $(BUILD)/swivel-$(VERSION).tar.gz
