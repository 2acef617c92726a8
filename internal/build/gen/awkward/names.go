package awkward

// Names has the field names that break schema compilers and their output.
//
//nolint:revive // The names are meant to be bad.
type Names struct {
	ReadField1                                                                                           int32
	Next, Read, Write, Table, Init, Reset, Size, String, Type, Func, Range, Struct, Message, Enum, Union int32
	Marshal, Unmarshal, MarshalTo, MarshalLen, MarshalBinary, Descriptor, ProtoMessage, Equal, Equals    int32
	Validate, Segment, ToPtr, IsValid, Pack, UnPack, Msgsize, Package, Import, Map, List, Default, Error int32
	Optional, Required, Self, Builder, Len, Nil, True, Bool, Int, Text, Data, Buf, I, O, Start, End, New int32

	Name, GetName, SetName, HasName, IsSetName, NameBytes string
	Items                                                 []string
	ItemsLength, NewItems, MutateItems                    int32

	ID, Id, Url, URL, Foo_Bar, FooBar, Trailing_, X1y, X1Y int32
	Größe, Ünïcode, Я                                      string
}

// These have names that generated code would like for itself.
type (
	// Message is a keyword of several schema languages.
	Message struct{ N int32 }
	// String is a type of every schema language.
	String struct{ N int32 }
	// Timestamp is also the record that carries a time.
	Timestamp struct{ N int32 }
	// NewMessage is also the constructor of Message.
	NewMessage struct{ N int32 }
	// MessageStart is also a function that builds a Message.
	MessageStart struct{ N int32 }
	// Codecs is the table in each generated package.
	Codecs struct{ N int32 }
)

// TypeNames holds the types with awkward names.
type TypeNames struct {
	A Message
	B String
	C Timestamp
	D NewMessage
	E MessageStart
	F Codecs
}
