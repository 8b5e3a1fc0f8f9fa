/** Where anyone can paste or open a record, and see all that went into its result. */
export class RecordChecker {
    view(): import("lit-html").TemplateResult<1>;
    #private;
}
